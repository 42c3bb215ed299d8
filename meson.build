project(
  'rubix',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  # Precompiled headers can hide a missing #include, so the main build goes without them.
  default_options: ['c_std=c11', 'warning_level=3', 'buildtype=debugoptimized', 'b_pch=false'],
)

application_id = 'io.github.rubix.Rubix'

i18n = import('i18n')
cc = meson.get_compiler('c')

add_project_arguments(
  '-D_DEFAULT_SOURCE',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  cc.get_supported_arguments(
    '-Wconversion',
    '-Wdouble-promotion',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # Callbacks have fixed signatures, and tables end with { NULL }.
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
  ),
  language: 'c',
)

resource_path = '/' + application_id.replace('.', '/')
identity = {'APPLICATION_ID': application_id, 'RESOURCE_PATH': resource_path}

config = configuration_data()
config.set_quoted('RESOURCE_PATH', resource_path)
config.set_quoted('APPLICATION_ID', application_id)
config.set_quoted('VERSION', meson.project_version())
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('DATADIR', get_option('prefix') / get_option('datadir'))
configure_file(output: 'config.h', configuration: config)

glib = declare_dependency(
  include_directories: include_directories('.', 'src'),
  dependencies: [
    dependency('gio-unix-2.0', version: '>= 2.74', include_type: 'system'),
    cc.find_library('m'),
  ],
)
if get_option('b_sanitize') == 'thread'
  wrapped = []
  foreach line : import('fs').read('tests/tsan-glib.c').split('\n')
    if line.startswith('WRAP (')
      wrapped += '-Wl,--wrap=' + line.split('(')[1].split(')')[0]
    endif
  endforeach
  glib = declare_dependency(
    dependencies: glib,
    link_with: static_library('tsan-glib', 'tests/tsan-glib.c', dependencies: glib),
    link_args: wrapped,
  )
endif
json = dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system')
sqlite = dependency('sqlite3', version: '>= 3.37', include_type: 'system')
readline = dependency('readline', required: false, include_type: 'system')
if not readline.found()
  readline = cc.find_library('readline')
endif

gui_libraries = []
has_gui = true
foreach name, version : {
  'gtk4': '>= 4.8',
  'libadwaita-1': '>= 1.2',
  'epoxy': '>= 1.5',
  'graphene-1.0': '>= 1.10',
  'gstreamer-app-1.0': '>= 1.22',
  'gstreamer-video-1.0': '>= 1.22',
}
  library = dependency(name, version: version, required: get_option('gui'), include_type: 'system')
  gui_libraries += library
  has_gui = has_gui and library.found()
endforeach

pixbuf = dependency(
  'gdk-pixbuf-2.0',
  version: '>= 2.42',
  required: has_gui ? true : get_option('photos'),
  include_type: 'system',
)

# The layers, in order. Each is a private library that uses only those before it.
foreach layer : ['base', 'engine', 'notation', 'theory', 'check', 'search', 'solve', 'scan', 'store', 'scene', 'game', 'term']
  subdir('src' / layer)
endforeach

asan_sources = get_option('b_sanitize').contains('address') ? files('tests/asan-modules.c') : []

# The programs are built side by side, as they are installed, so that `rubix --tui` finds its twin.
rubix_term = executable('rubix-term', 'src/term/main.c', asan_sources, dependencies: term, install: true)
if has_gui
  subdir('src/app')
  rubix = executable(
    'rubix',
    'src/app/main.c',
    asan_sources,
    dependencies: app,
    install: true,
  )
endif

subdir('po')
subdir('data')
if get_option('tests')
  subdir('tests')
endif
