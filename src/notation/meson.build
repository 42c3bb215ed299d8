notation_sources = files(
  'algorithm.c',
  'ambiguities.c',
  'captions.c',
  'decoration.c',
  'dialect.c',
  'link.c',
  'metrics.c',
  'parse.c',
  'parser.c',
  'print.c',
  'reading.c',
  'rewrite.c',
  'scan.c',
  'script.c',
  'simplify.c',
  'words.c',
)

notation = declare_dependency(
  link_with: static_library('notation', notation_sources, c_pch: '../pch/precompiled.h', dependencies: engine),
  dependencies: engine,
)
