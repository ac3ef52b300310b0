foreach topic : ['check', 'loader', 'new', 'running']
  test(
    topic,
    python,
    args: [tap, 'test_' + topic],
    depends: [program, comma_locale],
    env: python_environment + {
      'LOCPATH': meson.project_build_root() / 'tests/sandbox',
      'PYTHONPATH': meson.current_source_dir(),
      'STRIKERANK_DATA': meson.project_source_root(),
    },
    protocol: 'tap',
    suite: 'authoring',
    timeout: 900,
  )
endforeach

test(
  'hosting',
  executable('test_hosting', 'test_hosting.c', dependencies: [strikerank_dep, cmocka]),
  env: cmocka_environment,
  protocol: 'tap',
  suite: 'authoring',
  timeout: 300,
)
