app_sources += files(
  'play-page.c',
  'solve-page.c',
)

app_resources += [
  'views/play-page.ui',
  'views/solve-page.ui',
]
