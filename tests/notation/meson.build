suites += {
  'notation': [
    'link',
    'plain-moves',
    'script',
  ],
}
