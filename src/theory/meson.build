theory = declare_dependency(
  link_with: static_library(
    'theory',
    'analysis.c',
    'bad-edges.c',
    'group.c',
    'number.c',
    'permutation.c',
    'pieces.c',
    'report.c',
    dependencies: notation,
  ),
  dependencies: notation,
)
