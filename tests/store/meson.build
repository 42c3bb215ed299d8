suites += {
  'store': [
    'learning',
    'preferences',
    'record',
  ],
}
