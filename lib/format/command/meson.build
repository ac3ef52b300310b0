lib_sources += files('command.c', 'deed.c', 'field.c', 'name.c', 'read_back.c', 'stats.c')
