theory_sources = files(
  'analysis.c',
  'bad-edges.c',
  'chain.c',
  'cubies.c',
  'grips.c',
  'group.c',
  'hold.c',
  'look-alikes.c',
  'marks.c',
  'number.c',
  'permutation.c',
  'pieces.c',
  'report.c',
  'symmetries.c',
)

theory = declare_dependency(
  link_with: static_library('theory', theory_sources, c_pch: '../pch/precompiled.h', dependencies: notation),
  dependencies: notation,
)
