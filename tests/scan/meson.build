suites += {
  'scan': [
    'assignment',
    'face-finder',
    'recognition',
    'tracing',
  ],
}
