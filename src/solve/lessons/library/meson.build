solve_sources += files(
  'names.c',
  'own-algorithm.c',
  'pictures.c',
  'random-states.c',
  'recognition.c',
  'scrambles.c',
  'set-index.c',
  'sets.c',
  'tables.c',
)
