suites += {
  'game': [
    'attempt',
    'document',
    'game',
    'guide',
    'mode',
    'pad',
    'player',
    'store',
    'task',
    'undo',
    'viewport',
    'words',
  ],
}
