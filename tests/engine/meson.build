suites += {
  'engine': [
    'polyhedron',
    'puzzle',
    'state',
  ],
}
