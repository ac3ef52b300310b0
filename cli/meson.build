# Simulations run about a tenth faster with Lua linked in, as it is in Lua's own interpreter.
static_lua = []
if lua.type_name() == 'pkgconfig'
  static_lua = dependency(lua.name(), version: lua_versions, static: true, required: false)
endif

if get_option('bundle')
  utf8proc = subproject('utf8proc').get_variable('utf8proc_dep')
else
  utf8proc = dependency('libutf8proc')
endif

cli_sources = files('command.c', 'command_list.c')
cli_dependencies = [static_lua, strikerank_dep, utf8proc, dependency('threads')]
subdir('support')
subdir('view')
subdir('play')
subdir('starters')
subdir('commands')

resources = []
link_arguments = []
if for_windows
  resources = import('windows').compile_resources(
    'windows/strikerank.rc',
    depend_files: 'windows/strikerank.manifest',
  )
  link_arguments = '-Wl,--stack,8388608' # As much as a simulation's threads have.
endif

program = executable(
  'strikerank',
  ['main.c', cli_sources, starters_header, resources],
  c_args: [
    '-D_POSIX_C_SOURCE=200809L',
    '-DDATA_FOLDER="@0@"'.format(get_option('prefix') / data_folder),
  ],
  dependencies: cli_dependencies,
  link_args: link_arguments,
  install: true,
)

subdir('share')
