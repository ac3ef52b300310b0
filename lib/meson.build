lua_names = ['lua5.4', 'lua-5.4', 'lua54', 'lua']
lua_versions = ['>=5.4.4', '<5.5']
if for_web or get_option('bundle')
  lua = subproject('lua').get_variable('lua_dep')
  jansson = subproject('jansson').get_variable('jansson_dep')
else
  lua = dependency(lua_names, version: lua_versions)
  jansson = dependency('jansson')
endif
lib_dependencies = [lua, jansson]
if not for_web
  lib_dependencies += [dependency('threads'), cc.find_library('m', required: false)]
endif

private_headers = include_directories('.')

# The primitives stand on their own, and are tested with no Lua linked in.
lib_sources = []
subdir('base')
subdir('core')
primitive_sources = lib_sources

lib_sources += files('base/parse_json.c', 'base/write_json.c')

# Each folder uses only those before it.
subdir('sandbox')
subdir('rules')
subdir('fight')
subdir('language')
subdir('import')
subdir('query')
subdir('scenario')
subdir('session')
subdir('study')
subdir('render')
subdir('protocol')

lib_arguments = ['-DSRK_DEFAULT_RULES="@0@"'.format(default_rules)]
if for_windows
  lib_arguments += '-DSRK_BUILDING_LIBRARY'
endif
if for_web
  subdir_done()
endif

libstrikerank = both_libraries(
  'strikerank',
  lib_sources,
  c_args: lib_arguments,
  include_directories: [public_headers, private_headers],
  dependencies: lib_dependencies,
  gnu_symbol_visibility: 'hidden',
  version: meson.project_version(),
  soversion: '0', # It would change only if the ABI broke, which tests/lib/include guards against.
  install: install_library,
)

if install_library
  import('pkgconfig').generate(
    libstrikerank,
    description: 'RuneQuest combat timing, with the rules in Lua',
  )
endif

# For front ends: the public header, and nothing else.
strikerank_dep = declare_dependency(
  include_directories: public_headers,
  link_with: libstrikerank.get_static_lib(),
)
meson.override_dependency('strikerank', strikerank_dep)

# For the tests of the library's insides.
internals_dep = declare_dependency(
  include_directories: private_headers,
  dependencies: [strikerank_dep, lua, jansson],
)
