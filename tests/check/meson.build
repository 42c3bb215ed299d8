suites += {
  'check': [
    'diagnosis',
    'pasted',
  ],
}
