suites += {
  'check': [
    'diagnosis',
    'pasted',
    'state-text',
  ],
}
