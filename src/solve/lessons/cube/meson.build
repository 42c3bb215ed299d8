solve_sources += files('beginner.c', 'cycle-tables.c', 'cycles.c', 'last-layer.c', 'ortega.c', 'two-layers.c')
