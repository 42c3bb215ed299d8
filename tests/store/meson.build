suites += {
  'store': [
    'preferences',
    'record',
  ],
}
