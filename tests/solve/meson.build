suites += {
  'solve': [
    'big-cube-lesson',
    'competition',
    'general',
    'lesson',
    'optimal',
    'polyhedron-lessons',
    'reach',
    'reduction',
    'scramble',
    'speed-methods',
    'table',
    'threads',
    'two-phase',
  ],
}
