suites += {
  'store': [
    'backups',
    'charts',
    'database',
    'durability',
    'import',
    'learning',
    'preferences',
    'record',
    'time-formats',
    'statistics',
  ],
}
