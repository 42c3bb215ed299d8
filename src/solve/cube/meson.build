solve_sources += files('cube-tables.c', 'cube.c', 'search-progress.c', 'turns.c')
