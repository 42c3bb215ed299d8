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
  dependencies: glib,
)

app_sources = files(
  'actions.c',
  'application.c',
  'compat.c',
  'draw.c',
  'key-names.c',
  'keyboard.c',
  'window-size.c',
  'window.c',
  'cards/cards.c',
  'cards/entry-card.c',
  'cards/guide-card.c',
  'cards/playback-bar.c',
  'dialogs/cut-form.c',
  'dialogs/faces-dialog.c',
  'dialogs/key-list.c',
  'dialogs/preferences-dialog.c',
  'dialogs/puzzle-dialog.c',
  'dialogs/shortcuts-dialog.c',
  'gl/mesh.c',
  'gl/multisample.c',
  'gl/program.c',
  'gl/renderer.c',
  'views/algorithm-page.c',
  'views/play-page.c',
  'views/solve-page.c',
  'widgets/analysis-view.c',
  'widgets/history-list.c',
  'widgets/history-model.c',
  'widgets/lazy-list.c',
  'widgets/move-pad.c',
  'widgets/net-view.c',
  'widgets/puzzle-area.c',
  'widgets/puzzle-view.c',
  'widgets/script-editor.c',
  'widgets/size-form.c',
  'widgets/step-list.c',
  'widgets/thumbnail.c',
  'widgets/wrapping.c',
)

app = declare_dependency(
  link_whole: resources_library,
  link_with: static_library(
    'app',
    app_sources,
    c_pch: 'pch/precompiled.h',
    dependencies: [game, gui_libraries],
  ),
  dependencies: [game, gui_libraries],
)
