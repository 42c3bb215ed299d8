datadir = get_option('datadir')
completions = datadir / 'bash-completion' / 'completions'

install_man('man/rubix-term.6')
install_data('completion.bash', rename: 'rubix-term', install_dir: completions)

if not has_gui
  subdir_done()
endif

install_man('man/rubix.6')
install_data('completion.bash', rename: 'rubix', install_dir: completions)

icons = datadir / 'icons' / 'hicolor'
install_data(
  'icons/rubix.svg',
  rename: application_id + '.svg',
  install_dir: icons / 'scalable' / 'apps',
)
install_data(
  'icons/rubix-symbolic.svg',
  rename: application_id + '-symbolic.svg',
  install_dir: icons / 'symbolic' / 'apps',
)

foreach kind : [
  ['desktop', 'desktop', 'applications'],
  ['metainfo.xml', 'xml', 'metainfo'],
]
  i18n.merge_file(
    input: configure_file(
      input: 'app.@0@.in'.format(kind[0]),
      output: '@0@.@1@.in'.format(application_id, kind[0]),
      configuration: identity,
    ),
    output: '@0@.@1@'.format(application_id, kind[0]),
    type: kind[1],
    po_dir: '../po',
    install: true,
    install_dir: datadir / kind[2],
  )
endforeach

configure_file(
  input: 'app.mime.xml.in',
  output: application_id + '.xml',
  configuration: identity,
  install_dir: datadir / 'mime' / 'packages',
)

schema = configure_file(
  input: 'app.gschema.xml.in',
  output: application_id + '.gschema.xml',
  configuration: identity,
  install_dir: datadir / 'glib-2.0' / 'schemas',
)

# For running from the build folder.
custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', meson.current_build_dir()],
  build_by_default: true,
)

import('gnome').post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
