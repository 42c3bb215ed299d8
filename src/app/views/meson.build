app_sources += files(
  'method-rows.c',
  'play-buttons.c',
  'play-page.c',
  'scramble-form.c',
  'solve-page.c',
)

app_resources += [
  'views/method-rows.ui',
  'views/play-buttons.ui',
  'views/play-page.ui',
  'views/scramble-form.ui',
  'views/solve-page.ui',
]
