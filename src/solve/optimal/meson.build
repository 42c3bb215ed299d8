solve_sources += files('optimal.c', 'sieves.c')
