solve_sources += files(
  'commutators.c',
  'encoding.c',
  'factorizer.c',
  'heuristic.c',
  'opening.c',
  'orbit-macros.c',
  'orbit-order.c',
  'polyhedron-solver.c',
  'soft-distances.c',
  'word-pool.c',
  'word-symmetries.c',
)
