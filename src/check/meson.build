check_sources = files(
  'diagnosis.c',
  'draft.c',
  'inventory.c',
  'repairs.c',
  'solvable.c',
)
subdir('paste')

check = declare_dependency(
  link_with: static_library('check', check_sources, c_pch: '../pch/precompiled.h', dependencies: theory),
  dependencies: theory,
)
