questions_harness = static_library(
  'questions_harness',
  'harness.c',
  c_args: engine_arguments,
  link_with: engine_harness,
  dependencies: [internals_dep, cmocka],
)

foreach name : ['trying', 'choices', 'situation', 'completion', 'parameters', 'thrift', 'check']
  test(
    name,
    executable(
      'test_' + name,
      'test_' + name + '.c',
      c_args: engine_arguments,
      link_with: questions_harness,
      dependencies: [internals_dep, cmocka],
    ),
    env: cmocka_environment,
    protocol: 'tap',
    suite: 'questions',
    timeout: 600,
  )
endforeach
