suites += {
  'solve': [
    'competition',
    'general',
    'goal',
    'lesson',
    'optimal',
    'reduction',
    'scramble',
    'table',
    'threads',
    'two-phase',
  ],
}
