solve_sources += files('optimal.c')
