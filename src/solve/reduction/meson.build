solve_sources += files('four.c', 'phases.c', 'reduction-tables.c', 'reduction.c')
