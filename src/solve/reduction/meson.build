solve_sources += files('cube-finish.c',
  'five.c',
  'four.c', 'phases.c', 'reduction-tables.c', 'reduction.c')
