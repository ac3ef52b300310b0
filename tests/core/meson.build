# Linked with no Lua, which shows that the primitives need none.
primitives = static_library(
  'primitives',
  primitive_sources,
  c_args: lib_arguments,
  include_directories: [public_headers, private_headers],
)

foreach name : ['arithmetic', 'timeline', 'properties']
  test(
    name,
    executable(
      'test_' + name,
      'test_' + name + '.c',
      include_directories: [public_headers, private_headers],
      link_with: primitives,
      dependencies: cmocka,
    ),
    env: cmocka_environment,
    protocol: 'tap',
    suite: 'core',
    timeout: 120,
  )
endforeach
