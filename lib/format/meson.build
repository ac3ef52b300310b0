lib_sources += files('event_json.c')
subdir('text')
lib_sources += files('odds_json.c')
