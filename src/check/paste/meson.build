check_sources += files(
  'color-words.c',
  'pasted-state.c',
  'pasted.c',
  'printed.c',
  'sticker-list.c',
  'sticker-order.c',
)
