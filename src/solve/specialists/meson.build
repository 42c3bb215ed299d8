solve_sources += files(
  'fto.c',
  'little-chop.c',
  'master-tetraminx.c',
  'specialist.c',
  'specialists.c',
)
