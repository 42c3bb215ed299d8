app_sources += files(
  'cards.c',
  'entry-card.c',
  'guide-card.c',
  'playback-bar.c',
)

app_resources += [
  'cards/cards.css',
  'cards/entry-card.ui',
  'cards/guide-card.ui',
  'cards/playback-bar.ui',
]
