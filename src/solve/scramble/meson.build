solve_sources += files('competition.c', 'random-cube.c', 'scramble.c')
