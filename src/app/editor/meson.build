app_sources += files(
  'algorithm-page.c',
  'algorithms-view.c',
  'analysis-row.c',
  'find-page.c',
  'finding-list.c',
  'generator-picker.c',
  'pattern-gallery.c',
  'script-editor.c',
)

app_resources += [
  'editor/algorithm-page.ui',
  'editor/editor.css',
  'editor/find-page.ui',
  'editor/finding-list.ui',
  'editor/generator-picker.ui',
]
