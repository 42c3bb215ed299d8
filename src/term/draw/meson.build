term_sources += files(
  'canvas.c',
  'ink.c',
  'raster.c',
  'sheet.c',
)
