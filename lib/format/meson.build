lib_sources += files('card_json.c', 'event_json.c', 'json.c', 'odds_json.c')
subdir('command')
subdir('save')
subdir('text')
lib_sources += files(
  'comparison_json.c',
  'html/odds.c',
  'html/report.c',
  'markup.c',
  'svg/actions.c',
  'svg/axis.c',
  'svg/picture.c',
  'svg/windows.c',
)
