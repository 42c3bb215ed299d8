term_sources = []
subdir('cli')
subdir('draw')
subdir('screen')
subdir('shell')
subdir('tty')

term = declare_dependency(
  link_with: static_library('term', term_sources, c_pch: '../pch/precompiled.h', dependencies: [game, readline]),
  dependencies: [game, readline],
)
