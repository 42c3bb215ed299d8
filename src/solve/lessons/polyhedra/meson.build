solve_sources += files('pyraminx.c')
