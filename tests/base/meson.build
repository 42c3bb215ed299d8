suites += {
  'base': [
    'cache',
    'files',
  ],
}
