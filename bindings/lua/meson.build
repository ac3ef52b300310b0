lua_module_sources = files('core.c', 'values.c')

# It links no Lua: the module and the library both use the interpreter's, each with states of its
# own. The rockspec builds it by name, and installs it.
lua_module = shared_module(
  'core',
  lua_module_sources,
  objects: libstrikerank.extract_all_objects(recursive: true),
  include_directories: public_headers,
  dependencies: [
    lua.partial_dependency(compile_args: true, includes: true),
    jansson,
    dependency('threads'),
    cc.find_library('m', required: false),
  ],
  gnu_symbol_visibility: 'hidden',
  name_prefix: '',
  name_suffix: 'so',
  build_by_default: false,
)
