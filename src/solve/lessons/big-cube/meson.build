solve_sources += files(
  'bars.c',
  'big-cube.c',
  'center-order.c',
  'centers.c',
  'edge-setups.c',
  'edges.c',
  'grid.c',
  'pairing.c',
  'parity.c',
  'wings.c',
)
