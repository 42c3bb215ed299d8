term_sources += files(
  'canvas.c',
  'colors.c',
  'raster.c',
  'diagram.c',
  'net-layout.c',
)
