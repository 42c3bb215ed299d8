solve_sources += files(
  'case.c',
  'course.c',
  'facelets.c',
  'lesson.c',
  'mask.c',
  'piece-words.c',
  'stage.c',
  'teach-cases.c',
  'teach-pieces.c',
)

foreach folder : ['big-cube', 'cube', 'library', 'polyhedra', 'speed']
  subdir(folder)
endforeach
