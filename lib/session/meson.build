lib_sources += files(
  'add_line.c',
  'rebuild.c',
  'session.c',
  'undo.c',
  'write_save.c',
)
