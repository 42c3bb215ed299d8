solve_sources += files(
  'algorithms.c',
  'beginner.c',
  'cycle-tables.c',
  'cycles.c',
  'last-layer.c',
  'lesson.c',
  'ortega.c',
  'recognition.c',
  'two-layers.c',
)
