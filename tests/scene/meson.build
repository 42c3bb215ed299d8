suites += {
  'scene': [
    'drag',
    'pictures',
  ],
}
