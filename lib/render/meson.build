lib_sources += files(
  'html_odds.c',
  'html_report.c',
  'json_cards.c',
  'json_comparison.c',
  'json_odds.c',
  'markup.c',
  'svg_actions.c',
  'svg_axis.c',
  'svg_defences.c',
  'svg_picture.c',
)
