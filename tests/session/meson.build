foreach topic : ['history', 'saves', 'random']
  test(
    'session-' + topic,
    executable(
      'test_' + topic,
      ['test_' + topic + '.c', 'harness.c'],
      dependencies: [cmocka, strikerank_dep],
    ),
    env: cmocka_environment,
    protocol: 'tap',
    suite: 'session',
    timeout: 300,
    workdir: meson.project_source_root(),
  )
endforeach
