suites += {
  'term': [
    'decoder',
    'diagram',
    'picture',
  ],
}
