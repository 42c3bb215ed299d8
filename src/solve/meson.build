solve = declare_dependency(
  link_with: static_library(
    'solve',
    'cubies.c',
    'distances.c',
    'method.c',
    'rewind.c',
    'scramble.c',
    'solution.c',
    'two-phase/coordinates.c',
    'two-phase/search.c',
    'two-phase/tables.c',
    'two-phase/two-phase.c',
    dependencies: theory,
  ),
  dependencies: theory,
)
