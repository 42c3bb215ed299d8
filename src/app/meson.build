app_sources = files(
  'actions.c',
  'application.c',
  'compat.c',
  'header.c',
  'key-names.c',
  'keyboard.c',
  'window-size.c',
  'window.c',
)
app_resources = ['header.ui', 'style.css', 'window.ui']

foreach folder : ['cards', 'dialogs', 'editor', 'gl', 'learn', 'panes', 'picture', 'scan', 'timer', 'views', 'widgets']
  subdir(folder)
endforeach

resource_elements = []
foreach path : app_resources
  attributes = path.endswith('.ui') ? ' preprocess="xml-stripblanks"' : ''
  resource_elements += f'<file@attributes@>@path@</file>'
endforeach

resources = import('gnome').compile_resources(
  'resources',
  configure_file(
    input: 'resources.xml.in',
    output: 'resources.xml',
    configuration: identity + {'FILES': ''.join(resource_elements)},
  ),
  source_dir: ['.', '../../data'],
)

# Generated code is not held to our warnings.
resources_library = static_library(
  'resources',
  resources,
  c_args: '-w',
  dependencies: glib,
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
