search_sources = files(
  'blocks.c',
  'branches.c',
  'depths.c',
  'finder.c',
  'generators.c',
  'goal/goal-text.c',
  'goal/goal.c',
  'index.c',
  'goal/named-goals.c',
  'pass.c',
  'placement.c',
  'problem.c',
  'projection.c',
  'pruning.c',
  'reachability.c',
  'setup.c',
)

search = declare_dependency(
  link_with: static_library('search', search_sources, c_pch: '../pch/precompiled.h', dependencies: check),
  dependencies: check,
)
