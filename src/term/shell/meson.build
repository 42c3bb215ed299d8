term_sources += files(
  'line-joiner.c',
  'progress.c',
  'reader.c',
  'shell.c',
)
