solve_sources += files('general.c')
