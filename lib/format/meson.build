lib_sources += files()
subdir('text')
