lib_sources += files('bout.c', 'checkup.c', 'draft.c', 'fighters.c', 'lines.c', 'shrink.c', 'steady.c', 'words.c')
