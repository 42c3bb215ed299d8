suites += {
  'game': [
    'autosave',
    'game',
    'guide',
    'pad',
    'words',
  ],
}
