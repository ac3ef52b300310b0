# Simulations run about a tenth faster with Lua linked in, as it is in Lua's own interpreter.
static_lua = []
if lua.type_name() == 'pkgconfig'
  static_lua = dependency(lua.name(), version: lua_versions, static: true, required: false)
endif

cli_sources = files('command.c', 'command_list.c')
cli_dependencies = [static_lua, strikerank_dep, dependency('libutf8proc')]
subdir('support')
subdir('view')
subdir('play')
subdir('commands')

program = executable(
  'strikerank',
  ['main.c', cli_sources],
  c_args: [
    '-D_POSIX_C_SOURCE=200809L',
    '-DDATA_FOLDER="@0@"'.format(get_option('prefix') / data_folder),
  ],
  dependencies: cli_dependencies,
  install: true,
)

subdir('share')
