support_arguments = [
  '-D_XOPEN_SOURCE=700',
  '-DSOURCE_ROOT="@0@"'.format(root),
  '-DPROGRAM_FOLDER="@0@"'.format(fs.parent(program.full_path())),
]
# It brings in no library, so that the tests of the primitives can do without Lua.
support_needs = [cmocka, internals_dep.partial_dependency(compile_args: true, includes: true)]

support = declare_dependency(
  compile_args: support_arguments,
  include_directories: '.',
  dependencies: support_needs,
  link_with: static_library(
    'support',
    'assertions.c',
    'commands.c',
    'context.c',
    'events.c',
    'fights.c',
    'heap.c',
    'random_fight.c',
    'sandbox.c',
    'scenarios.c',
    'sessions.c',
    'shell.c',
    'text.c',
    c_args: support_arguments,
    dependencies: support_needs,
  ),
)
