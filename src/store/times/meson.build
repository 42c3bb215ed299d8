store_sources += files(
  'session-event.c',
  'session.c',
)
subdir('formats')
