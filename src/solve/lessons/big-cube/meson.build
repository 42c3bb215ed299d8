solve_sources += files('big-cube.c')
