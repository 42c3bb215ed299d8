solve_sources += files(
  'specialist.c',
)
