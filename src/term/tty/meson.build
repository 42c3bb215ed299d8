term_sources += files(
  'charset.c',
  'decoder.c',
  'interrupt.c',
  'lines.c',
  'raw-mode.c',
  'tty.c',
)
