suites += {
  'store': [
    'history',
    'preferences',
    'record',
  ],
}
