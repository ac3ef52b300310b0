lib_sources += files('form.c')
