suites += {
  'theory': [
    'analysis',
    'group',
  ],
}
