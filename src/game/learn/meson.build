game_sources += files(
  'case-words.c',
  'choice.c',
  'courses.c',
  'hint.c',
  'learner.c',
  'notation-tour.c',
  'outline.c',
  'piece-tour.c',
  'reconstruction.c',
  'review-outline.c',
)
