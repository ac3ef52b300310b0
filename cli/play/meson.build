cli_sources += files(
  'answers.c',
  'choices.c',
  'completion.c',
  'editor.c',
  'guide.c',
  'intents.c',
  'journal.c',
  'loose_dice.c',
  'mistakes.c',
  'moves.c',
  'names.c',
  'opening.c',
  'outlook.c',
  'play.c',
  'recovery.c',
  'replays.c',
  'saving.c',
  'shelf.c',
  'sightings.c',
  'steps.c',
  'tracker.c',
  'trial.c',
  'words.c',
)

# Loading libedit and all that it needs would add a fifteenth to a short `run`, so it is linked in
# where the system has the archives.
libedit = dependency('libedit')
static_libedit = [libedit.partial_dependency(compile_args: true)]
foreach name : ['edit', 'tinfo', 'bsd', 'md']
  static_libedit += cc.find_library(name, static: true, required: false)
endforeach
links_statically = cc.links(
  '#include <histedit.h>\nint main(void) { return !el_init("", stdin, stdout, stderr); }',
  dependencies: static_libedit,
  name: 'libedit as an archive',
)
cli_dependencies += links_statically ? static_libedit : [libedit]
