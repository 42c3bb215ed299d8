term_sources += files(
  'charset.c',
  'decoder.c',
  'lines.c',
  'raw-mode.c',
  'tty.c',
)
