suites += {
  'scene': [
    'animator',
    'drag',
    'pictures',
  ],
}
