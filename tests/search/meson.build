suites += {'search': ['depths', 'finder', 'goal-text', 'phases', 'brute-force']}
