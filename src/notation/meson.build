notation = declare_dependency(
  link_with: static_library(
    'notation',
    'algorithm.c',
    'doubts.c',
    'link.c',
    'metrics.c',
    'parse.c',
    'parser.c',
    'print.c',
    'rewrite.c',
    'scan.c',
    'script.c',
    'simplify.c',
    c_pch: '../pch/precompiled.h',
    dependencies: engine,
  ),
  dependencies: engine,
)
