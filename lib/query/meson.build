lib_sources += files(
  'choice_candidates.c',
  'choices.c',
  'complete.c',
  'complete_items.c',
  'complete_lines.c',
  'complete_words.c',
  'forecast.c',
  'line_kind.c',
  'scratch_parser.c',
  'sheets.c',
  'situation.c',
  'try_statement.c',
)
