project('jansson', 'c', version: '2.14', license: 'MIT', default_options: ['warning_level=0'])

licence = files('LICENSE')

# WebAssembly has no threads, locales, files or shared libraries.
native = host_machine.system() != 'emscripten'
configure_file(
  input: 'src/jansson_config.h.in',
  output: 'jansson_config.h',
  configuration: {
    'var': '', # In a comment.
    'json_inline': 'inline',
    'json_have_long_long': 1,
    'json_have_localeconv': native.to_int(),
    'json_have_atomic_builtins': native.to_int(),
    'json_have_sync_builtins': 0,
  },
)

features = configuration_data({'HAVE_STDINT_H': 1})
if native
  foreach feature : ['ATOMIC_BUILTINS', 'FCNTL_H', 'UNISTD_H', 'OPEN', 'READ', 'CLOSE']
    features.set('HAVE_' + feature, 1)
  endforeach
  features.set(host_machine.system() == 'windows' ? 'USE_WINDOWS_CRYPTOAPI' : 'USE_URANDOM', 1)
endif
configure_file(output: 'jansson_private_config.h', configuration: features)

parts = 'dump error hashtable hashtable_seed load memory pack_unpack strbuffer strconv utf value'
sources = []
foreach part : parts.split()
  sources += f'src/@part@.c'
endforeach

headers = include_directories('.', 'src', is_system: true)
jansson = static_library(
  'jansson',
  sources,
  c_args: ['-DHAVE_CONFIG_H', '-D_POSIX_C_SOURCE=200809L'],
  include_directories: headers,
  pic: native,
  gnu_symbol_visibility: 'hidden',
)
jansson_dep = declare_dependency(link_with: jansson, include_directories: headers)
meson.override_dependency('jansson', jansson_dep)
