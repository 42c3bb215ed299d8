app_sources += files(
  'activity.c',
  'backdrop.c',
  'card-slot.c',
  'puzzle-pane.c',
  'split.c',
  'toast.c',
)

app_resources += [
  'panes/activity.ui',
]
