suites += {
  'scene': [
    'animator',
    'case-diagram',
    'drag',
    'palette',
    'pictures',
  ],
}
