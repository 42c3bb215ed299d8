solve_sources += files(
  'blocks.c',
  'coordinate.c',
  'distance-table.c',
  'refusal.c',
  'symmetries.c',
  'table.c',
  'tips.c',
  'views.c',
)
