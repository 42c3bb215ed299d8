scan_sources = files(
  'assignment.c',
  'color/evidence.c',
  'color/pigments.c',
  'color/sampling.c',
  'color/tint.c',
  'congruence.c',
  'finder.c',
  'fit/assembly.c',
  'fit/colorings.c',
  'fit/jigsaw.c',
  'fit/layouts.c',
  'fit/proposals.c',
  'grid/blobs.c',
  'grid/grids.c',
  'grid/lattice.c',
  'grid/likeness.c',
  'picture.c',
  'homography.c',
  'recognition.c',
  'shot.c',
  'tracing.c',
)

scan_sources += files(
  pixbuf.found() ? 'decoder-pixbuf.c' : 'decoder-none.c',
  'photo-format.c',
  'photo.c',
)

scan = declare_dependency(
  link_with: static_library(
    'scan',
    scan_sources,
    c_pch: '../pch/precompiled.h',
    dependencies: [check, pixbuf],
  ),
  dependencies: check,
)
