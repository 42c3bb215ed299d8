solve_sources += files('optimal.c', 'pruning.c')
per_cpu_sources += files('optimal-search.c')
