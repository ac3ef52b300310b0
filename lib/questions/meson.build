lib_sources += files(
  'clock.c',
  'complete.c',
  'conditions.c',
  'forecast.c',
  'needs_round.c',
  'offer_items.c',
  'offer_lines.c',
  'offers.c',
  'reading.c',
  'situation.c',
  'twin.c',
)
