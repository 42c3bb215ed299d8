suites += {
  'term': [
    'decoder',
    'picture',
  ],
}
