executable(
  'bench',
  files(
    'cards.c',
    'import.c',
    'instructions.c',
    'main.c',
    'misspelling.c',
    'pairing.c',
    'process.c',
    'scaling.c',
    'session.c',
    'simulation.c',
    'spawn.c',
  ),
  c_args: [
    '-D_POSIX_C_SOURCE=200809L',
    '-DPROGRAM="@0@"'.format(program.full_path()),
    '-DBENCH_FOLDER="@0@"'.format(meson.current_source_dir()),
    '-DBUILD_FOLDER="@0@"'.format(meson.current_build_dir()),
  ],
  dependencies: strikerank_dep,
)
