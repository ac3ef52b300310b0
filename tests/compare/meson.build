foreach name : ['differences', 'library', 'command']
  test(
    'compare_' + name,
    executable(
      'test_compare_' + name,
      'test_' + name + '.c',
      c_args: '-D_XOPEN_SOURCE=700',
      include_directories: include_directories('..'),
      link_with: harness,
      dependencies: [cmocka, jansson, strikerank_dep],
    ),
    depends: program,
    env: cmocka_environment,
    protocol: 'tap',
    suite: 'compare',
    timeout: 120,
  )
endforeach
