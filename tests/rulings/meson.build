rulings_harness = static_library(
  'rulings_harness',
  'harness.c',
  c_args: engine_arguments,
  link_with: engine_harness,
  dependencies: [internals_dep, cmocka],
)

foreach name : ['lines', 'dice', 'memory', 'properties']
  test(
    name,
    executable(
      'test_' + name,
      'test_' + name + '.c',
      c_args: engine_arguments,
      link_with: rulings_harness,
      dependencies: [internals_dep, cmocka],
    ),
    env: cmocka_environment,
    protocol: 'tap',
    suite: 'rulings',
    timeout: 300,
  )
endforeach
