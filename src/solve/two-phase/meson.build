solve_sources += files('coordinates.c', 'distances.c', 'search.c', 'tables.c', 'two-phase.c')
