solve_sources += files('optimal.c', 'sieves.c')
per_cpu_sources += files('descent.c')
