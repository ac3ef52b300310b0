lib_sources += files(
  'add_line.c',
  'include_lines.c',
  'rebuild.c',
  'saved_line.c',
  'session.c',
  'undo.c',
  'write_save.c',
)
