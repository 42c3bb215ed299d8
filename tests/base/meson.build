suites += {
  'base': [
    'cache',
    'files',
    'memo',
  ],
}
