lib_sources += files(
  'batch.c',
  'card.c',
  'compare/cause.c',
  'compare/comparison.c',
  'compare/deeds.c',
  'compare/fates.c',
  'compare/findings.c',
  'compare/labels.c',
  'compare/order.c',
  'compare/rolls.c',
  'compare/rows.c',
  'compare/words.c',
  'simulate.c',
  'statistics.c',
)
subdir('check')
