solve_sources += files(
  'coordinate.c',
  'distance-table.c',
  'orbit-coordinates.c',
  'table.c',
  'tips.c',
)
