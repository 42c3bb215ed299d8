game_sources += files(
  'average-text.c',
  'breakdown.c',
  'case-record.c',
  'event-clock.c',
  'export.c',
  'removals.c',
  'scramble-queue.c',
  'sessions.c',
  'solve-list.c',
  'stopwatch.c',
  'timed-moves.c',
  'times.c',
)
