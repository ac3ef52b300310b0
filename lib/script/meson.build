embed = executable(
  'embed',
  files('../embed/compile.c', '../embed/embed.c', 'sandbox/lexer.c', 'sandbox/tolls.c'),
  include_directories: [public_headers, private_headers],
  dependencies: dependency(lua_names, version: lua_versions, native: true, allow_fallback: not meson.is_cross_build()),
  native: true,
)

# In the order that they must run.
loader_scripts = files(
  'loader/problems.lua',
  'loader/schema.lua',
  'loader/merge.lua',
  'loader/stack.lua',
  'loader/values.lua',
  'loader/words.lua',
  'loader/digest.lua',
)

lib_sources += custom_target(
  input: loader_scripts,
  output: 'loader_scripts.c',
  command: [embed, '@OUTPUT@', 'srk_loader_scripts', '=', 'loader', '@INPUT@'],
)
lib_sources += custom_target(
  input: shipped_scripts,
  output: 'shipped_scripts.c',
  command: [embed, '@OUTPUT@', 'srk_shipped_scripts', '@', 'rulesets', '@INPUT@'],
)

lib_sources += files(
  'about.c',
  'context.c',
  'digest.c',
  'find.c',
  'folder_reader.c',
  'form.c',
  'helpers.c',
  'load.c',
  'options.c',
  'parameters.c',
  'program.c',
  'repeated_keys.c',
  'rules.c',
  'view.c',
)
subdir('sandbox')
