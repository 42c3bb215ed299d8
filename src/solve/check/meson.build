solve_sources += files('diagnosis.c', 'inventory.c', 'loose-text.c', 'repairs.c')
