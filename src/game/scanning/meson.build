game_sources += files(
  'album.c',
  'hinge.c',
  'inbox.c',
  'inquiry.c',
  'question.c',
  'result.c',
  'steadiness.c',
  'tracer.c',
  'viewfinder.c',
)
