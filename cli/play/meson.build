cli_sources += files(
  'action_changes.c',
  'advance.c',
  'announced_blow.c',
  'autosave.c',
  'autosave_folder.c',
  'autosave_recovery.c',
  'choices.c',
  'completion.c',
  'dice_roller.c',
  'dispatch.c',
  'help.c',
  'line_errors.c',
  'line_text.c',
  'names.c',
  'open_close.c',
  'question.c',
  'roll_blow.c',
  'round_view.c',
  'save.c',
  'show_changes.c',
  'shown_events.c',
  'status.c',
  'try.c',
  'undo_history.c',
  'undo_redo_reload.c',
  'why.c',
)

if for_windows or not get_option('libedit')
  cli_sources += files('plain_line_editor.c')
  subdir_done()
endif
cli_sources += files('line_editor.c')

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
