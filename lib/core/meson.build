lib_sources += files(
  'activity.c',
  'chance.c',
  'cost.c',
  'dice.c',
  'queue.c',
  'slots.c',
  'timeline.c',
)
