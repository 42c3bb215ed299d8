solve_sources = files('goal.c', 'method.c', 'registry.c', 'rewind.c', 'shortcut.c', 'solution.c')

# Code that is compiled once for each instruction set.
solve_parts = []

foreach folder : ['cube', 'general', 'lessons', 'optimal', 'reduction', 'scramble', 'table', 'two-phase']
  subdir(folder)
endforeach

solve = declare_dependency(
  link_with: static_library(
    'solve',
    solve_sources,
    c_pch: '../pch/precompiled.h',
    link_whole: solve_parts,
    dependencies: search,
  ),
  dependencies: search,
)
