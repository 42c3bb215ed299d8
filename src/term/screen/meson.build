term_sources += files(
  'guide-panel.c',
  'page-entry.c',
  'page-help.c',
  'page-play.c',
  'page-preferences.c',
  'page-prompt.c',
  'page-report.c',
  'page-setup.c',
  'screen.c',
  'stage.c',
  'status.c',
)
