term_sources += files(
  'batch.c',
  'cli.c',
  'job-output.c',
  'job.c',
  'verb-check.c',
  'verb-scramble.c',
  'verb-solve.c',
  'verb-theory.c',
  'verbs.c',
)
