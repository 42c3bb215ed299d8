solve_sources += files(
  'algorithms.c',
  'beginner.c',
  'cycle-tables.c',
  'cycles.c',
  'last-layer.c',
  'lesson.c',
  'looking.c',
  'ortega.c',
  'two-layers.c',
)
