solve_sources += files(
  'cube-finish.c',
  'edge-goals.c',
  'five.c',
  'four-solver.c',
  'four.c',
  'phases.c',
  'reduction-tables.c',
  'reduction.c',
)
