solve_sources += files(
  'annealing.c',
  'bars.c',
  'big-cube.c',
  'brackets.c',
  'joining.c',
  'layers.c',
)
