lib_sources += files('card_json.c', 'event_json.c', 'json.c', 'odds_json.c')
subdir('text')
