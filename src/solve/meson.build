solve_sources = files(
  'cache-file.c',
  'cache.c',
  'cubies.c',
  'method.c',
  'registry.c',
  'rewind.c',
  'solution.c',
)

foreach folder : ['general', 'optimal', 'reduction', 'scramble', 'table', 'two-phase']
  subdir(folder)
endforeach

solve = declare_dependency(
  link_with: static_library('solve', solve_sources, dependencies: theory),
  dependencies: theory,
)
