solve_sources += files('coordinates.c', 'inner-cube.c', 'phase1.c', 'search.c', 'tables.c', 'two-phase.c')
per_cpu_sources += files('phase2.c', 'sweep.c')
