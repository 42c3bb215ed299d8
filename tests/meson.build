support = declare_dependency(
  include_directories: '.',
  link_with: static_library('support', 'support.c', 'game/timer-checks.c', 'solve/lesson-checks.c', 'solve/mod-checks.c', 'store/times-checks.c', dependencies: game),
  dependencies: game,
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

# Each folder lists its test programs.
suites = {}
foreach folder : ['base', 'engine', 'notation', 'theory', 'check', 'search', 'solve', 'scan', 'store', 'scene', 'game', 'term']
  subdir(folder)
endforeach

ui_tests = {
  'ui': [
    'commands',
    'solve_options',
    'tables',
    'find',
    'cases',
    'scan',
    'times',
    'faults',
    'docs',
    'shell',
    'pasting',
    'terminal',
    'terminal_kinds',
    'terminal_learn',
    'terminal_timer',
    'ssh',
  ],
}
if has_gui
  subdir('app')
  ui_tests += {
    'window': [
      'window',
      'layout',
      'dialogs',
      'teaching',
      'learn',
      'entry',
      'photos',
      'camera',
      'forms',
      'desktop',
      'graphics',
      'editor',
      'find_tab',
      'timer',
      'accessibility',
    ],
    'install': ['install'],
  }
endif

# The suite `exhaustive` runs every program again with g_test_slow() true, and only when asked for.
add_test_setup('usual', exclude_suites: 'exhaustive', is_default: true)

foreach suite, names : suites
  foreach name : names
    program = executable('test-' + name, suite / 'test-' + name + '.c', dependencies: [support, get_variable(suite)])
    common = {'env': test_environment, 'protocol': 'tap', 'priority': name in ['general', 'lesson'] ? 2 : 0}
    test(name, program, args: ['-m', 'quick'], suite: suite, timeout: 600, kwargs: common)
    test(name, program, args: ['-m', 'slow'], suite: 'exhaustive', timeout: 1800, kwargs: common)
  endforeach
endforeach

# The system's own Python comes first, since it is the one that has the distribution's modules.
python = find_program('/usr/bin/python3', 'python3', required: false)
pytest = ['-m', 'pytest', '-q', '-p', 'no:cacheprovider']
if python.found()
  test(
    'layers',
    python,
    args: [pytest, files('test_layers.py')],
    env: test_environment,
    suite: 'lint',
    timeout: 300,
  )
  foreach suite, names : ui_tests
    foreach name : names
      test(
        name,
        python,
        args: [pytest, files('ui' / 'test_' + name + '.py')],
        env: test_environment,
        suite: suite,
        timeout: 1800,
        priority: name in ['timer', 'dialogs', 'layout'] ? 3 : 1,
      )
    endforeach
  endforeach
endif

subdir('fuzz')

# Only builds with a sanitizer link these, but the linters need to see them.
static_library('linted', 'asan-modules.c', 'tsan-glib.c', dependencies: glib, build_by_default: false)

executable('bench-engine', 'bench/engine.c', dependencies: support)
executable('bench-frame', 'bench/frame.c', dependencies: [support, scan])

# The linker takes this decoder before the library's, which gives what -Dphotos=disabled would.
executable('rubix-term-without-photos', '../src/term/main.c', '../src/scan/decoder-none.c', dependencies: term)
