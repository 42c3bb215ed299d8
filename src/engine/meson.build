engine = declare_dependency(
  link_with: static_library(
    'engine',
    'blueprint.c',
    'error.c',
    'places.c',
    'puzzle.c',
    'scheme.c',
    'shapes/catalog.c',
    'shapes/cuboid-moves.c',
    'shapes/cuboid.c',
    'state-text.c',
    'state.c',
    'text.c',
    'twists.c',
    dependencies: base,
  ),
  dependencies: base,
)
