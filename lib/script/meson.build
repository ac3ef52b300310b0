lib_sources += files('form.c')
lib_sources += files('context.c', 'folder_reader.c')
subdir('sandbox')
