solve_sources += files('scramble.c')
