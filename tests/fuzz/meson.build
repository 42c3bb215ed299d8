targets = static_library('targets', 'targets.c', dependencies: term)

test(
  'fuzz-cases',
  executable('test-fuzz-cases', 'test-fuzz-cases.c', link_with: targets, dependencies: [support, term]),
  env: test_environment,
  protocol: 'tap',
  suite: 'fuzz',
  timeout: 300,
)

# Without libFuzzer it is only compiled, so that it is held to the same warnings and linters.
entry = static_library('entry', 'entry.c', dependencies: term)
if get_option('fuzz')
  executable('fuzzer', link_whole: entry, link_with: targets, dependencies: term, link_args: '-fsanitize=fuzzer')
endif
