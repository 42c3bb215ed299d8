solve_sources += files('reduction.c')
