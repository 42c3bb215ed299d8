suites += {'search': ['depths', 'finder', 'goal-text', 'improver', 'phases', 'brute-force']}
