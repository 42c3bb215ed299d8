store_sources = files(
  'autosave.c',
  'history.c',
  'json-parse.c',
  'key.c',
  'learning.c',
  'options.c',
  'preferences-file.c',
  'preferences-line.c',
  'preferences.c',
  'record-read.c',
  'record-write.c',
  'record.c',
)
subdir('times')

store = declare_dependency(
  link_with: static_library('store', store_sources, c_pch: '../pch/precompiled.h', dependencies: [solve, json, sqlite]),
  dependencies: [solve, json, sqlite],
)
