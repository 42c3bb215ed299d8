solve_sources += files('atlas.c', 'cube.c', 'flavor.c', 'quest.c', 'turns.c')

flavors = {'portable': []}
if host_machine.cpu_family() == 'x86_64'
  flavors += {'ssse3': ['-mssse3'], 'avx2': ['-mavx2', '-mbmi', '-mbmi2']}
endif

foreach flavor, flags : flavors
  solve_parts += static_library(
    'cube-' + flavor,
    'flavored.c',
    '../optimal/descent.c',
    '../two-phase/phase2.c',
    '../two-phase/sweep.c',
    c_args: ['-DRUBIX_FLAVOR=' + flavor, flags],
    dependencies: theory,
  )
endforeach
