suites += {
  'store': [
    'learning',
    'preferences',
    'record',
    'statistics',
  ],
}
