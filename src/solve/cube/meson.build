solve_sources += files('atlas.c', 'cube.c', 'quest.c', 'turns.c')
