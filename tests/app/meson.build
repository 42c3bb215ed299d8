suites += {
  'app': [
    'mesh',
    'multisample',
    'wrapping',
  ],
}
