solve_sources += files(
  'aspects.c',
  'distance-table.c',
  'table.c',
  'tips.c',
)
