game_sources += files(
  'coaching.c',
  'color-entry.c',
  'draft-editor.c',
  'entry-words.c',
  'guide.c',
  'plan.c',
  'play.c',
  'preview.c',
  'registry.c',
)
