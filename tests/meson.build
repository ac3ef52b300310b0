test(
  'fights',
  program,
  args: ['test', 'examples', 'tests/fights'],
  workdir: meson.project_source_root(),
  suite: 'fights',
  timeout: 120,
)

# Meson itself runs on Python, so this adds nothing to install.
python = find_program('python3')
python_environment = {'STRIKERANK': program.full_path(), 'PYTHONDONTWRITEBYTECODE': '1'}
tap = files('blows/tap.py')
subdir('docs')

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
subdir('engine')
subdir('authoring')
subdir('rulings')
subdir('commands')
subdir('questions')
subdir('session')
subdir('protocol')
subdir('play')
subdir('embedding')
subdir('bindings')
subdir('reliability')
