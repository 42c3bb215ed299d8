suites += {
  'check': [
    'diagnosis',
    'pasted',
    'state-text',
    'sticker-phrase',
  ],
}
