suites += {
  'solve': [
    'competition',
    'general',
    'lesson',
    'optimal',
    'reach',
    'reduction',
    'scramble',
    'table',
    'threads',
    'two-phase',
  ],
}
