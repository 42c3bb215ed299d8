suites += {
  'store': [
    'learning',
    'preferences',
    'record',
    'time-formats',
    'statistics',
  ],
}
