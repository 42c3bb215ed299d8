suites += {
  'solve': [
    'big-cube-lesson',
    'competition',
    'course',
    'general',
    'lesson',
    'optimal',
    'polyhedron-lessons',
    'reach',
    'reduction',
    'review',
    'scramble',
    'speed-methods',
    'table',
    'threads',
    'two-phase',
  ],
}
