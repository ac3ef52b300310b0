lib_sources += files(
  'activity.c',
  'chance.c',
  'cost.c',
  'dice.c',
  'overrule.c',
  'queue.c',
  'slots.c',
  'timeline.c',
)
