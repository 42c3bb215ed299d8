resources = import('gnome').compile_resources(
  'resources',
  configure_file(input: 'resources.xml.in', output: 'resources.xml', configuration: identity),
  source_dir: ['.', '../../data'],
)

# Generated code is not held to our warnings.
resources_library = static_library(
  'resources',
  resources,
  c_args: '-w',
  dependencies: base,
)

app_sources = files(
  'actions.c',
  'algorithm-page.c',
  'analysis-view.c',
  'application.c',
  'chooser.c',
  'compat.c',
  'cut-form.c',
  'editor.c',
  'entry-card.c',
  'faces-dialog.c',
  'gallery.c',
  'guide-card.c',
  'history-view.c',
  'key-list.c',
  'keyboard.c',
  'mesh.c',
  'move-pad.c',
  'multisample.c',
  'net-view.c',
  'paint.c',
  'play-page.c',
  'playback-bar.c',
  'preferences-dialog.c',
  'program.c',
  'puzzle-view.c',
  'renderer.c',
  'shortcuts.c',
  'size-form.c',
  'solve-page.c',
  'stage.c',
  'step-list.c',
  'thumbnail.c',
  'window-size.c',
  'window.c',
  'wrapping.c',
)

app = declare_dependency(
  link_whole: resources_library,
  link_with: static_library(
    'app',
    app_sources,
    c_pch: 'pch/precompiled.h',
    dependencies: [play, gui_libraries],
  ),
  dependencies: [play, gui_libraries],
)
