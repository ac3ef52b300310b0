sandbox_harness = static_library('sandbox_harness', 'harness.c', dependencies: [internals_dep, cmocka])

# A locale with a decimal comma and its own order of letters. Without it, that test is skipped.
comma_locale = []
localedef = find_program('localedef', required: false)
if localedef.found() and import('fs').exists('/usr/share/i18n/locales/de_DE')
  comma_locale = custom_target(
    output: 'de_DE.ISO-8859-1',
    command: [localedef, '--inputfile=de_DE', '--charmap=ISO-8859-1', '@OUTPUT@'],
  )
endif

foreach name : ['context', 'determinism', 'errors', 'hangs', 'library', 'memory', 'source', 'state']
  test(
    name,
    executable(
      'test_' + name,
      'test_' + name + '.c',
      link_with: sandbox_harness,
      dependencies: [internals_dep, cmocka, dependency('threads')],
    ),
    depends: comma_locale,
    env: cmocka_environment + {'LOCPATH': meson.current_build_dir()},
    protocol: 'tap',
    suite: 'sandbox',
    timeout: 120,
  )
endforeach
