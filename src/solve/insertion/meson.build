solve_sources += files(
  'insertion.c',
  'macro-table.c',
  'outer-blocks.c',
  'word.c',
)
