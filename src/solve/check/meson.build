solve_sources += files(
  'color-words.c',
  'diagnosis.c',
  'inventory.c',
  'loose-text.c',
  'pasted-state.c',
  'pasted.c',
  'printed.c',
  'repairs.c',
  'sticker-list.c',
  'sticker-order.c',
)
