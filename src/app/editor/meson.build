app_sources += files(
  'algorithm-page.c',
  'analysis-row.c',
  'pattern-gallery.c',
  'script-editor.c',
)

app_resources += [
  'editor/algorithm-page.ui',
  'editor/editor.css',
]
