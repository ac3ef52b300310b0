cli_sources += files(
  'card.c',
  'check.c',
  'compare.c',
  'help.c',
  'new.c',
  'play.c',
  'rules.c',
  'run.c',
  'serve.c',
  'sheet.c',
  'simulate.c',
  'test.c',
)
