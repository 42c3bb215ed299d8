solve_sources += files('cross.c', 'met-cases.c', 'review.c', 'stage-ends.c')
