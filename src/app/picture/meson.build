app_sources += files(
  'back-view-button.c',
  'draw-arrow.c',
  'draw-photo.c',
  'draw.c',
  'face-view.c',
  'move-icon.c',
  'net-view.c',
  'photo-view.c',
  'puzzle-area.c',
  'puzzle-view.c',
  'scroll-zoom.c',
  'thumbnail.c',
  'touch-area.c',
  'viewpoint-label.c',
)

app_resources += [
  'picture/picture.css',
]
