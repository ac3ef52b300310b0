test(
  'fights',
  program,
  args: ['test', 'examples', 'tests/fights'],
  workdir: meson.project_source_root(),
  suite: 'fights',
  timeout: 120,
)

cmocka = dependency('cmocka', required: get_option('tests'))
if not cmocka.found()
  subdir_done()
endif

cmocka_environment = {'CMOCKA_MESSAGE_OUTPUT': 'TAP'}
subdir('core')
subdir('house-rules')
subdir('sandbox')
subdir('program')
subdir('compare')
subdir('blows')
subdir('language')
