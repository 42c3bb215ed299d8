solve_sources += files(
  'distance-table.c',
  'orbit-coordinates.c',
  'table.c',
  'tips.c',
)
