suites += {
  'app': [
    'list-models',
    'mesh',
    'multisample',
    'wrapping',
  ],
}
