notation = declare_dependency(
  link_with: static_library(
    'notation',
    'algorithm.c',
    'parse.c',
    'print.c',
    dependencies: engine,
  ),
  dependencies: engine,
)
