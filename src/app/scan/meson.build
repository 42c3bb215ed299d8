app_sources += files(
  'answer-list.c',
  'camera/feed.c',
  'camera/portal.c',
  'camera/webcam.c',
  'face-strip.c',
  'photo-input.c',
  'scan-pane.c',
  'tracing-view.c',
)

app_resources += ['scan/scan-pane.ui', 'scan/scan.css']
