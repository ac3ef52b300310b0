# Lua's core, and only those of its libraries that the sandbox draws on.
project('lua', 'c', version: '5.4.7', license: 'MIT', default_options: ['warning_level=0'])

# The notice is the comment at the end.
licence = files('src/lua.h')

parts = '''
  api auxlib code ctype debug do dump func gc lex mem object opcodes parser state string table tm
  undump vm zio baselib mathlib strlib tablib
'''
sources = []
foreach part : parts.split()
  sources += f'src/l@part@.c'
endforeach

native = host_machine.system() != 'emscripten'
arguments = {'emscripten': ['-DLUA_USER_H="wasm_host.h"'], 'windows': []}
lua = static_library(
  'lua',
  sources,
  c_args: arguments.get(host_machine.system(), ['-DLUA_USE_POSIX']),
  pic: native,
  gnu_symbol_visibility: 'hidden',
)
lua_dep = declare_dependency(
  link_with: lua,
  include_directories: include_directories('src', is_system: true),
  dependencies: meson.get_compiler('c').find_library('m', required: false),
)
meson.override_dependency('lua', lua_dep)
