solve_sources += files('table.c')
