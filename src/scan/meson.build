scan_sources = files(
  'picture.c',
  'projection.c',
  'tracing.c',
)

scan = declare_dependency(
  link_with: static_library('scan', scan_sources, c_pch: '../pch/precompiled.h', dependencies: check),
  dependencies: check,
)
