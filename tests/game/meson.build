suites += {
  'game': [
    'attempt',
    'document',
    'findings',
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
