suites += {
  'engine': [
    'polyhedron',
    'puzzle',
    'state',
    'state-text',
  ],
}
