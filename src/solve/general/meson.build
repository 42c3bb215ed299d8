solve_sources += files(
  'cuboid-core.c',
  'cuboid-macros.c',
  'cuboid-solver.c',
  'general.c',
)
