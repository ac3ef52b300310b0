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
  'utf8.c',
  'version.c',
  'word_list.c',
)
