lib_sources += files(
  'arena.c',
  'buffer.c',
  'context.c',
  'error.c',
  'map.c',
  'memory.c',
  'mistake.c',
  'names.c',
  'string_pool.c',
  'system.c',
  'utf8.c',
  'version.c',
  'word_list.c',
)

lib_sources += custom_target(
  'letter-tables',
  output: 'letter_tables.c',
  command: [find_program('letter_tables.py'), '@OUTPUT@'],
)
