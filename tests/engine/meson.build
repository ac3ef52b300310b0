engine_arguments = ['-D_POSIX_C_SOURCE=200809L', '-DSOURCE_ROOT="@0@"'.format(meson.project_source_root())]
engine_harness = static_library(
  'engine_harness',
  'harness.c',
  'random_fight.c',
  c_args: engine_arguments,
  link_with: language_harness,
  dependencies: [internals_dep, cmocka],
)

foreach name : ['live', 'faults', 'sameness', 'simulation', 'cards', 'built_in']
  test(
    name,
    executable(
      'test_' + name,
      'test_' + name + '.c',
      c_args: engine_arguments,
      link_with: engine_harness,
      dependencies: [internals_dep, cmocka],
    ),
    env: cmocka_environment,
    protocol: 'tap',
    suite: 'engine',
    timeout: 300,
  )
endforeach
