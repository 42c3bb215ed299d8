solve_sources += files('coordinates.c', 'inner-cube.c', 'phase1.c', 'search.c', 'tables.c', 'two-phase.c')
