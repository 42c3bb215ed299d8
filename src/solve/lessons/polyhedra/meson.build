solve_sources += files(
  'likeness.c',
  'megaminx-last-layer.c',
  'megaminx-layers.c',
  'megaminx.c',
  'pyraminx.c',
  'skewb.c',
)
