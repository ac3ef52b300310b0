lib_sources += files(
  'add_line.c',
  'include_lines.c',
  'rebuild.c',
  'replay_lines.c',
  'saved_line.c',
  'session.c',
  'undo.c',
  'write_save.c',
)
