# The packages as they are installed, and all of Python's tests, are in ./run.
if not is_variable('lua_module_sources')
  subdir_done()
endif

lua_host = executable('host', 'lua/host.c', lua_module_sources, dependencies: [strikerank_dep, lua, jansson])
lua_folders = meson.project_source_root() / 'bindings/lua'
lua_path = [lua_folders / '?.lua', lua_folders / '?/init.lua', meson.current_source_dir() / 'lua/?.lua']

foreach topic : ['jobs', 'fights', 'memory']
  test(
    'lua-' + topic,
    lua_host,
    args: meson.current_source_dir() / f'lua/test_@topic@.lua',
    env: {'LUA_PATH_5_4': ';'.join(lua_path)},
    protocol: 'tap',
    suite: 'bindings',
    timeout: 120,
  )
endforeach
