language_harness = static_library('language_harness', 'harness.c', dependencies: [internals_dep, cmocka])

foreach name : ['typing', 'mistakes', 'commands', 'rulesets', 'checks', 'say', 'limits', 'forms']
  test(
    name,
    executable(
      'test_' + name,
      'test_' + name + '.c',
      link_with: language_harness,
      dependencies: [internals_dep, cmocka],
    ),
    env: cmocka_environment,
    protocol: 'tap',
    suite: 'language',
    timeout: 300,
  )
endforeach
