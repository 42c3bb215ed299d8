term_sources += files(
  'paragraphs.c',
  'progress.c',
  'reader.c',
  'shell.c',
)
