app_sources += files(
  'cut-form.c',
  'faces-dialog.c',
  'key-list.c',
  'preferences-dialog.c',
  'puzzle-dialog.c',
  'shortcuts-dialog.c',
)
