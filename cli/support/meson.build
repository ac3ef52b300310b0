cli_sources += files(
  'data_folder.c',
  'errors.c',
  'fight_set.c',
  'included_files.c',
  'load_fight.c',
  'memory.c',
  'paths.c',
  'printer.c',
  'read_file.c',
  'rule_changes.c',
  'simulation.c',
  'svg_and_html.c',
  'text.c',
  'write_file.c',
)

if for_windows
  cli_sources += files('system_windows.c')
  cli_dependencies += cc.find_library('ntdll')
else
  cli_sources += files('system_posix.c')
endif
