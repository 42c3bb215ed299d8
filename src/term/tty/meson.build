term_sources += files(
  'arrivals.c',
  'charset.c',
  'decoder.c',
  'interrupt.c',
  'key-report.c',
  'lines.c',
  'raw-mode.c',
  'tty.c',
)
