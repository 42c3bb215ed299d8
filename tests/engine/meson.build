suites += {
  'engine': [
    'catalog',
    'polyhedron',
    'puzzle',
    'state',
  ],
}
