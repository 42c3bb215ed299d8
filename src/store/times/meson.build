store_sources += files(
  'result.c',
  'session-event.c',
  'session.c',
  'statistics.c',
)
subdir('formats')
