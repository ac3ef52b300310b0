foreach topic : ['requests', 'studies', 'scripts', 'primitives', 'fights', 'serve']
  test(
    topic,
    python,
    args: [tap, 'test_' + topic],
    depends: program,
    env: python_environment + {'PYTHONPATH': meson.current_source_dir()},
    protocol: 'tap',
    suite: 'protocol',
    timeout: 180,
  )
endforeach

test(
  'server',
  executable('test_server', 'test_server.c', dependencies: [internals_dep, cmocka, dependency('threads')]),
  env: cmocka_environment,
  protocol: 'tap',
  suite: 'protocol',
  timeout: 300,
)
