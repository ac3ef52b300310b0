# All of these are made from the program's table of commands, so that they cannot drift from it.
if for_windows
  subdir_done()
elif not meson.can_run_host_binaries()
  warning('the program cannot run here, so there will be no man page and no completions')
  subdir_done()
endif

dump_commands = executable(
  'dump_commands',
  'dump_commands.c',
  objects: program.extract_objects(cli_sources),
  include_directories: include_directories('..'),
  dependencies: [cli_dependencies, jansson],
  build_by_default: false,
)

datadir = get_option('datadir')
custom_target(
  'man-and-completions',
  input: ['strikerank.1.in', 'strikerank.bash.in', '_strikerank.in', 'strikerank.fish.in'],
  output: ['strikerank.1', 'strikerank.bash', '_strikerank', 'strikerank.fish'],
  command: [
    [find_program('python3'), '-B', files('generate.py')],
    [program, dump_commands, '@OUTDIR@', '@INPUT@'],
  ],
  depend_files: files('man_page.py', 'program.py', 'shells.py'),
  install: not get_option('python'),
  install_dir: [
    get_option('mandir') / 'man1',
    datadir / 'bash-completion/completions',
    datadir / 'zsh/site-functions',
    datadir / 'fish/vendor_completions.d',
  ],
)
