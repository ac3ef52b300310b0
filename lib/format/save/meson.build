lib_sources += files(
  'appendix.c',
  'differences.c',
  'live.c',
  'record.c',
  'replay.c',
  'rolls.c',
  'satchel.c',
  'sections.c',
)
