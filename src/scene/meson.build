scene_sources = files(
  'animator.c',
  'arrow.c',
  'back-view.c',
  'camera.c',
  'case-diagram.c',
  'color-names.c',
  'diagram-patches.c',
  'drag.c',
  'net-svg.c',
  'outline.c',
  'palette.c',
  'paper.c',
  'shading.c',
  'sheet.c',
  'silhouette.c',
  'solid.c',
  'symbols.c',
)

scene = declare_dependency(
  link_with: static_library('scene', scene_sources, c_pch: '../pch/precompiled.h', dependencies: store),
  dependencies: store,
)
