project(
  'strikerank',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>=1.0.0',
  default_options: ['c_std=c11', 'warning_level=3', 'buildtype=release', 'default_library=both'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  cc.get_supported_arguments('-Wshadow', '-Wconversion', '-Wstrict-prototypes', '-Wvla'),
  language: 'c',
)

for_web = host_machine.system() == 'emscripten'
for_windows = host_machine.system() == 'windows'
foreign = for_windows or meson.is_cross_build()

if for_windows
  # MinGW's own isnan and its like set this off.
  add_project_arguments(cc.get_supported_arguments('-Wno-float-conversion'), language: 'c')
endif

# A project that embeds this one gets the static library alone, unless it asks for more.
embedded = meson.is_subproject()
with_program = get_option('program').disable_auto_if(embedded).allowed()
# These two need POSIX, and run what they build.
with_bench = get_option('bench').disable_auto_if(embedded or foreign).require(
  with_program,
  error_message: 'the benchmark times the program',
).allowed()
with_tests = get_option('tests').disable_auto_if(embedded or foreign).require(
  with_program,
  error_message: 'the tests run the program',
).allowed()

# A wheel takes in all that is marked for installing.
install_library = not embedded and not get_option('python')

public_headers = include_directories('include')
data_folder = get_option('datadir') / 'strikerank'

subdir('rulesets')
subdir('lib')
if for_web
  subdir('bindings/js')
  subdir_done()
endif

if install_library
  install_subdir('include', install_dir: get_option('includedir'), strip_directory: true)
  # The script API's annotations, for editors.
  install_data('rulesets/api/strikerank.lua', install_dir: data_folder / 'lua')
  install_subdir('examples', install_dir: data_folder)
  install_subdir('lib/protocol/schemas', install_dir: data_folder)

  # Laid out as in the source, so that the pages' links and the paths that the headers cite hold.
  doc_folder = get_option('datadir') / 'doc' / 'strikerank'
  install_subdir('docs', install_dir: doc_folder)
  install_data('README.md', 'LICENSE', install_dir: doc_folder)
  install_symlink('examples', pointing_to: '../../strikerank/examples', install_dir: doc_folder)
endif

if with_program
  subdir('cli')
endif
subdir('bindings')
if with_bench
  subdir('tests/bench')
endif
if with_tests
  subdir('tests')
endif
