commands_harness = static_library(
  'commands_harness',
  files('harness.c', 'names.c'),
  dependencies: [internals_dep, cmocka],
)

foreach name : ['lines', 'refusals', 'names', 'hostile']
  test(
    'commands-' + name,
    executable(
      'test_' + name,
      'test_' + name + '.c',
      link_with: commands_harness,
      dependencies: [internals_dep, cmocka],
    ),
    env: cmocka_environment,
    protocol: 'tap',
    suite: 'commands',
    timeout: 300,
  )
endforeach
