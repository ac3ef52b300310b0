lib_sources += files(
  'arena.c',
  'buffer.c',
  'error.c',
  'map.c',
  'memory.c',
  'names.c',
  'prose.c',
  'text.c',
  'version.c',
)
