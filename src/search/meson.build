search_sources = files(
  'blocks.c',
  'coordinate.c',
  'index.c',
)

search = declare_dependency(
  link_with: static_library('search', search_sources, c_pch: '../pch/precompiled.h', dependencies: check),
  dependencies: check,
)
