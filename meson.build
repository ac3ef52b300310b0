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

public_headers = include_directories('include')
install_subdir('include', install_dir: get_option('includedir'), strip_directory: true)

# The script API's annotations, for editors.
data_folder = get_option('datadir') / 'strikerank'
install_data('lua/strikerank.lua', install_dir: data_folder / 'lua')
install_subdir('examples', install_dir: data_folder)

subdir('rulesets')
subdir('lib')
subdir('cli')
subdir('bindings')
subdir('share')
subdir('bench')
if get_option('tests').allowed()
  subdir('tests')
endif
