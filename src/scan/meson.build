scan_sources = files(
  'picture.c',
  'projection.c',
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
