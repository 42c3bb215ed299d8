solve_sources += files(
  'commutators.c',
  'cuboid-macros.c',
  'cuboid-solver.c',
  'factorizer.c',
  'general.c',
  'improver.c',
  'insertion.c',
  'macro-table.c',
  'opening.c',
  'orbit-order.c',
  'polyhedron-solver.c',
  'word.c',
)
