game_sources += files(
  'coaching.c',
  'color-entry.c',
  'draft-editor.c',
  'entry-words.c',
  'goal-editor.c',
  'guide.c',
  'instructor.c',
  'plan.c',
  'play.c',
  'preview.c',
  'registry.c',
  'slips.c',
)
