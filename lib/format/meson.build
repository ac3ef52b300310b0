lib_sources += files()
subdir('text')
lib_sources += files('odds_json.c')
