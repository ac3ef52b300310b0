lib_sources += files(
  'import.c',
  'text_to_lua.c',
)
