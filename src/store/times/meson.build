store_sources += files(
  'backups.c',
  'charts.c',
  'connection.c',
  'database.c',
  'duplicates.c',
  'import.c',
  'location.c',
  'matching.c',
  'result.c',
  'rows.c',
  'schema.c',
  'session-event.c',
  'session.c',
  'statistics.c',
)
subdir('formats')
