harness = static_library(
  'harness',
  'harness.c',
  c_args: ['-D_XOPEN_SOURCE=700', '-DPROGRAM_FOLDER="@0@"'.format(meson.project_build_root() / 'cli')],
  dependencies: cmocka,
)

foreach name : ['usage', 'view', 'json', 'editions', 'batch']
  test(
    name,
    executable(
      'test_' + name,
      'test_' + name + '.c',
      c_args: '-D_XOPEN_SOURCE=700',
      link_with: harness,
      dependencies: [cmocka, jansson, strikerank_dep],
    ),
    depends: program,
    env: cmocka_environment,
    protocol: 'tap',
    suite: 'program',
    timeout: 120,
  )
endforeach
