solve_sources += files('met-cases.c', 'review.c')
