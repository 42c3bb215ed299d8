solve_sources += files(
  'aspects.c',
  'blocks.c',
  'coordinate.c',
  'distance-table.c',
  'table.c',
  'tips.c',
)
