app_sources += files(
  'history-list.c',
  'history-model.c',
  'lazy-list.c',
  'move-pad.c',
  'move-strip.c',
  'size-form.c',
  'step-list.c',
  'tabs.c',
  'text-scroller.c',
  'wrapping.c',
)

app_resources += [
  'widgets/move-pad.ui',
]
