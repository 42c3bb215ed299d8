app_sources += files(
  'case-picture.c',
  'case-row.c',
  'course-tab.c',
  'learn-view.c',
  'library-tab.c',
  'moves-field.c',
  'own-form.c',
  'pages.c',
  'review-tab.c',
  'rows.c',
  'set-page.c',
  'unit-row.c',
)

app_resources += ['learn/learn.css']
