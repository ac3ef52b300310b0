lib_sources += files('history.c', 'lines.c', 'rebuild.c', 'save.c', 'session.c')
