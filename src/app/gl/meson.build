app_sources += files(
  'mesh.c',
  'multisample.c',
  'program.c',
  'renderer.c',
)

app_resources += [
  'gl/puzzle.frag',
  'gl/puzzle.vert',
]
