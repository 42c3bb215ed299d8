theory = declare_dependency(
  link_with: static_library(
    'theory',
    'analysis.c',
    'bad-edges.c',
    'chain.c',
    'group.c',
    'number.c',
    'permutation.c',
    'pieces.c',
    'report.c',
    'symmetries.c',
    c_pch: '../pch/precompiled.h',
    dependencies: notation,
  ),
  dependencies: notation,
)
