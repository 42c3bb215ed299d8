suites += {
  'scene': [
    'animator',
    'drag',
    'palette',
    'pictures',
  ],
}
