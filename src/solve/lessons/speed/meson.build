solve_sources += files('cfop.c')
