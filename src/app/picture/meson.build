app_sources += files(
  'draw.c',
  'net-view.c',
  'puzzle-area.c',
  'puzzle-view.c',
  'thumbnail.c',
)

app_resources += [
  'picture/picture.css',
]
