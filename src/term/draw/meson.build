term_sources += files(
  'canvas.c',
  'colors.c',
  'raster.c',
  'net-layout.c',
)
