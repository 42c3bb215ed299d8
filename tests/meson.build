support = declare_dependency(
  include_directories: '.',
  link_with: static_library('support', 'support.c', dependencies: play),
  dependencies: play,
)

test_environment = {
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_SLICE': 'always-malloc',
  'RUBIX_CACHE': meson.current_build_dir() / 'cache',
  'LC_ALL': 'C.UTF-8',
  'RUBIX_BUILD': meson.project_build_root(),
  'PYTHONDONTWRITEBYTECODE': '1',
}

suites = {
  'engine': [engine, 'puzzle', 'state', 'state-text', 'polyhedron'],
  'notation': [notation, 'plain-moves', 'script', 'link'],
  'theory': [theory, 'analysis', 'group'],
  'solve': [
    solve,
    'cache',
    'competition',
    'diagnosis',
    'general',
    'goal',
    'lesson',
    'optimal',
    'pasted',
    'reduction',
    'scramble',
    'table',
    'threads',
    'two-phase',
  ],
  'play': [
    play,
    'autosave',
    'drag',
    'files',
    'game',
    'guide',
    'history',
    'pad',
    'pictures',
    'preferences',
    'record',
    'words',
  ],
  'term': [term, 'decoder', 'picture'],
}
ui_tests = {
  'ui': [
    'commands',
    'solve_options',
    'faults',
    'docs',
    'shell',
    'pasting',
    'terminal',
    'terminal_kinds',
    'ssh',
  ],
}
if has_gui
  suites += {'app': [app, 'mesh', 'multisample', 'wrapping']}
  ui_tests += {
    'window': ['window', 'teaching', 'desktop', 'graphics', 'editor', 'accessibility'],
    'install': ['install'],
  }
endif

# A sanitizer makes searches ten times as slow, so the longest are left to the plain build.
test_mode = get_option('b_sanitize') == 'none' ? 'slow' : 'quick'

foreach suite, members : suites
  foreach index : range(1, members.length())
    name = members[index]
    test(
      name,
      executable('test-' + name, suite / 'test-' + name + '.c', dependencies: [support, members[0]]),
      args: ['-m', test_mode],
      env: test_environment,
      protocol: 'tap',
      suite: [suite, name == 'lesson' ? 'exhaustive' : []],
      priority: name in ['general', 'lesson'] ? 2 : 0,
      timeout: 600,
    )
  endforeach
endforeach

# The system's own Python comes first, since it is the one that has the distribution's modules.
python = find_program('/usr/bin/python3', 'python3', required: false)
if python.found()
  foreach suite, names : ui_tests
    foreach name : names
      test(
        name,
        python,
        args: ['-m', 'pytest', '-q', '-p', 'no:cacheprovider', files('ui' / 'test_' + name + '.py')],
        env: test_environment,
        suite: suite,
        timeout: 900,
        priority: 1,
      )
    endforeach
  endforeach
endif

subdir('fuzz')

# Only builds with a sanitizer link these, but the linters need to see them.
static_library('linted', 'asan-modules.c', 'tsan-glib.c', dependencies: base, build_by_default: false)

executable('bench-engine', 'bench/engine.c', dependencies: support)
