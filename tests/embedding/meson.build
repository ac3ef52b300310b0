foreach name : ['host', 'primitives', 'compare']
  set_variable(
    'example_' + name,
    executable(name, files('../../examples/c' / name + '.c'), dependencies: strikerank_dep),
  )
endforeach

foreach topic : ['examples', 'headers']
  test(
    'embedding-' + topic,
    python,
    args: [tap, 'test_' + topic],
    depends: [example_host, example_primitives, example_compare, libstrikerank.get_shared_lib()],
    env: python_environment + {
      'PYTHONPATH': meson.current_source_dir(),
      'EXAMPLES': meson.current_build_dir(),
      'LIBRARY': libstrikerank.get_shared_lib().full_path(),
      'ARCHIVE': libstrikerank.get_static_lib().full_path(),
      'VERSION': meson.project_version(),
    },
    protocol: 'tap',
    suite: 'embedding',
    timeout: 300,
  )
endforeach

test(
  'embedding-misuse',
  executable('test_misuse', 'test_misuse.c', dependencies: [strikerank_dep, cmocka]),
  env: cmocka_environment,
  protocol: 'tap',
  suite: 'embedding',
  timeout: 120,
)
