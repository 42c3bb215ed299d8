engine_sources = files(
  'net.c',
  'puzzle.c',
  'sticker-values.c',
  'turn-table.c',
  'geometry/builder.c',
  'geometry/geometry.c',
  'geometry/places.c',
  'geometry/polygon.c',
  'shapes/catalog.c',
  'shapes/layer-range.c',
  'shapes/cuboid/cuboid-moves.c',
  'shapes/cuboid/cuboid.c',
  'shapes/polyhedron/cut-solid.c',
  'shapes/polyhedron/description.c',
  'shapes/polyhedron/keys.c',
  'shapes/polyhedron/move-names.c',
  'shapes/polyhedron/platonic.c',
  'shapes/polyhedron/polyhedron.c',
)

engine = declare_dependency(
  link_with: static_library('engine', engine_sources, c_pch: '../pch/precompiled.h', dependencies: base),
  dependencies: base,
)
