notation_sources = files(
  'algorithm.c',
  'effort.c',
  'link.c',
  'metrics.c',
  'parse.c',
  'print.c',
  'reading.c',
  'script.c',
  'parser/ambiguities.c',
  'parser/annotations.c',
  'parser/dialect.c',
  'parser/keywords.c',
  'parser/label-finder.c',
  'parser/lex.c',
  'parser/parser.c',
  'parser/source.c',
)

notation = declare_dependency(
  link_with: static_library('notation', notation_sources, c_pch: '../pch/precompiled.h', dependencies: engine),
  dependencies: engine,
)
