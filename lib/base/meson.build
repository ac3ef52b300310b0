lib_sources += files('arena.c', 'error.c', 'map.c', 'memory.c', 'names.c', 'text.c', 'version.c')
