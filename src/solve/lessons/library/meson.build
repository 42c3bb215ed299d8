solve_sources += files(
  'names.c',
  'own-algorithm.c',
  'recognition.c',
  'scrambles.c',
  'set-index.c',
  'sets.c',
  'states.c',
  'tables.c',
)
