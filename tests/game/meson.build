suites += {
  'game': [
    'attempt',
    'document',
    'game',
    'guide',
    'instructions',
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
