base_sources = files(
  'cache-file.c',
  'cache-folder.c',
  'cache.c',
  'color-phrase.c',
  'error.c',
  'files.c',
  'installation.c',
  'lock.c',
  'memo.c',
  'memory.c',
  'rgb.c',
  'sandbox.c',
  'spelling.c',
  'text.c',
  'workers.c',
)

base = declare_dependency(
  link_with: static_library('base', base_sources, c_pch: '../pch/precompiled.h', dependencies: glib),
  dependencies: glib,
)
