suites += {
  'check': [
    'diagnosis',
    'entry-words',
    'pasted',
    'state-text',
    'sticker-phrase',
  ],
}
