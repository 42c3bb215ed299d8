term_sources += files(
  'canvas.c',
  'colors.c',
  'raster.c',
  'columns.c',
  'diagram.c',
  'digits.c',
  'graphs.c',
  'net-layout.c',
)
