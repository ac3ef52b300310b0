lib_sources += files(
  'api_globals.c',
  'compile_form.c',
  'compile_rules.c',
  'find_script.c',
  'folder_reader.c',
  'form_parameters.c',
  'loader_helpers.c',
  'options.c',
  'read_digest.c',
  'repeated_keys.c',
  'rule_names.c',
  'rules.c',
  'rules_info.c',
  'run_scripts.c',
)

# In the order that they must run.
loader_scripts = files(
  'loader/problems.lua',
  'loader/schema.lua',
  'loader/merge.lua',
  'loader/stack.lua',
  'loader/split_scripts.lua',
  'loader/values.lua',
  'loader/vocabulary.lua',
  'loader/timing.lua',
  'loader/questions.lua',
  'loader/names.lua',
  'loader/digest.lua',
)

lib_sources += custom_target(
  input: loader_scripts,
  output: 'loader_scripts.c',
  command: [embed, '@OUTPUT@', 'srk__loader_scripts', '=', 'loader', '@INPUT@'],
)
lib_sources += custom_target(
  input: shipped_scripts,
  output: 'shipped_scripts.c',
  command: [embed, '@OUTPUT@', 'srk__shipped_scripts', '@', 'rulesets', '@INPUT@'],
)
