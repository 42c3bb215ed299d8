suites += {
  'base': [
    'cache',
    'color-phrase',
    'files',
    'memo',
  ],
}
