# Simulations run about a tenth faster with Lua linked in, as it is in Lua's own interpreter.
static_lua = cc.find_library('lua5.4', static: true, required: false)

cli_sources = files(
  'batch.c',
  'card.c',
  'changes.c',
  'check.c',
  'command.c',
  'compare.c',
  'complaint.c',
  'documents.c',
  'help.c',
  'input.c',
  'installed.c',
  'lineup.c',
  'load.c',
  'main.c',
  'new.c',
  'output.c',
  'printer.c',
  'rules.c',
  'run.c',
  'simulate.c',
  'support.c',
  'test.c',
  'text.c',
  'view/cards.c',
  'view/columns.c',
  'view/differences.c',
  'view/grid.c',
  'view/markers.c',
  'view/odds.c',
  'view/reasons.c',
  'view/roster.c',
  'view/ruleset.c',
  'view/story.c',
  'view/timelines.c',
  'view/table.c',
  'view/view.c',
)
cli_dependencies = [static_lua, strikerank_dep, dependency('libutf8proc')]
subdir('play')
subdir('serve')

program = executable(
  'strikerank',
  cli_sources,
  c_args: [
    '-D_POSIX_C_SOURCE=200809L',
    '-DDATA_FOLDER="@0@"'.format(get_option('prefix') / data_folder),
  ],
  dependencies: cli_dependencies,
  install: true,
)

subdir('share')
