engine_sources = files(
  'blueprint.c',
  'labels.c',
  'net.c',
  'puzzle.c',
  'scheme.c',
  'shape.c',
  'state-text.c',
  'twists.c',
  'geometry/places.c',
  'geometry/polygon.c',
  'shapes/catalog.c',
  'shapes/layer-range.c',
  'shapes/cuboid/cuboid-moves.c',
  'shapes/cuboid/cuboid.c',
  'shapes/polyhedron/cutting-axes.c',
  'shapes/polyhedron/cutting-stickers.c',
  'shapes/polyhedron/description.c',
  'shapes/polyhedron/platonic.c',
  'shapes/polyhedron/polyhedron.c',
  'shapes/polyhedron/vocabulary-keys.c',
  'shapes/polyhedron/vocabulary-moves.c',
  'shapes/polyhedron/vocabulary.c',
)

engine = declare_dependency(
  link_with: static_library('engine', engine_sources, c_pch: '../pch/precompiled.h', dependencies: base),
  dependencies: base,
)
