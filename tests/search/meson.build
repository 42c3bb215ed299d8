suites += {'search': ['depths', 'finder', 'goal-text', 'brute-force']}
