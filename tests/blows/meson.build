# Meson itself runs on Python, so this adds nothing to install.
blows_python = find_program('python3')
blows_environment = {'STRIKERANK': program.full_path(), 'PYTHONDONTWRITEBYTECODE': '1'}
blows_topics = ['figures', 'house', 'matrices', 'spells', 'tactics', 'wounds']

baseline_lua = find_program('lua5.4', required: false)
if baseline_lua.found()
  blows_environment += {'LUA': baseline_lua.full_path()}
  blows_topics += 'odds'
else
  warning('without lua5.4, the odds are not tested against bench/duel.lua')
endif

foreach topic : blows_topics
  test(
    topic,
    blows_python,
    args: [files('tap.py'), 'test_' + topic],
    depends: program,
    env: blows_environment,
    protocol: 'tap',
    suite: 'blows',
    timeout: 120,
  )
endforeach
