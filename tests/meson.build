# A file's suite is the folder that it is in.
c_tests = [
  'cli/test_compare.c',
  'cli/test_editions.c',
  'cli/test_json.c',
  'cli/test_simulate_and_card.c',
  'cli/test_usage.c',
  'cli/test_view.c',
  'lib/core/test_arithmetic.c',
  'lib/core/test_properties.c',
  'lib/core/test_timeline.c',
  'lib/fight/test_dice.c',
  'lib/fight/test_live.c',
  'lib/fight/test_memory.c',
  'lib/fight/test_properties.c',
  'lib/fight/test_random_rules.c',
  'lib/fight/test_rulings.c',
  'lib/include/test_misuse.c',
  'lib/language/test_bad_commands.c',
  'lib/language/test_commands.c',
  'lib/language/test_hostile_names.c',
  'lib/language/test_mistakes.c',
  'lib/language/test_quoting.c',
  'lib/language/test_rulesets.c',
  'lib/language/test_say.c',
  'lib/language/test_typing.c',
  'lib/language/test_writing.c',
  'lib/protocol/test_server.c',
  'lib/query/test_choices.c',
  'lib/query/test_completion.c',
  'lib/query/test_memory.c',
  'lib/query/test_situation.c',
  'lib/query/test_trying.c',
  'lib/rules/test_built_in.c',
  'lib/rules/test_context.c',
  'lib/rules/test_faults.c',
  'lib/rules/test_forms.c',
  'lib/rules/test_parameters.c',
  'lib/rules/test_script_errors.c',
  'lib/sandbox/test_determinism.c',
  'lib/sandbox/test_errors.c',
  'lib/sandbox/test_hangs.c',
  'lib/sandbox/test_library.c',
  'lib/sandbox/test_memory.c',
  'lib/sandbox/test_random_source.c',
  'lib/sandbox/test_source.c',
  'lib/sandbox/test_state.c',
  'lib/scenario/test_expect.c',
  'lib/scenario/test_limits.c',
  'lib/session/test_history.c',
  'lib/session/test_party.c',
  'lib/session/test_random.c',
  'lib/session/test_saves.c',
  'lib/study/test_cards.c',
  'lib/study/test_checkup.c',
  'lib/study/test_comparison.c',
  'lib/study/test_differences.c',
  'lib/study/test_simulated_as_watched.c',
  'lib/study/test_simulation.c',
  'rulesets/test_house_rules.c',
]

python_tests = [
  'cli/play/test_autosave.py',
  'cli/play/test_changes.py',
  'cli/play/test_own_dice.py',
  'cli/play/test_prompt.py',
  'cli/play/test_questions.py',
  'cli/play/test_saving.py',
  'cli/play/test_terminal.py',
  'cli/test_agreement.py',
  'cli/test_check_fights.py',
  'cli/test_fates.py',
  'cli/test_format_1.py',
  'cli/test_handouts.py',
  'cli/test_include.py',
  'cli/test_check_loading.py',
  'cli/test_new.py',
  'cli/test_party.py',
  'cli/test_script_faults.py',
  'cli/test_script_paths.py',
  'cli/test_serve.py',
  'cli/test_sweep.py',
  'docs/test_links.py',
  'docs/test_pages.py',
  'docs/test_reference.py',
  'lib/import/test_foundry.py',
  'lib/import/test_layouts.py',
  'lib/import/test_safety.py',
  'lib/include/test_examples.py',
  'lib/include/test_headers.py',
  'lib/include/test_layers.py',
  'lib/protocol/test_fights.py',
  'lib/protocol/test_generated_types.py',
  'lib/protocol/test_outline.py',
  'lib/protocol/test_party.py',
  'lib/protocol/test_primitives.py',
  'lib/protocol/test_requests.py',
  'lib/protocol/test_roll.py',
  'lib/protocol/test_rule_names.py',
  'lib/protocol/test_scripts.py',
  'lib/protocol/test_studies.py',
  'lib/protocol/test_tallies.py',
  'lib/protocol/test_view.py',
  'rulesets/blows/test_each_spell.py',
  'rulesets/blows/test_figures.py',
  'rulesets/blows/test_house.py',
  'rulesets/blows/test_matrices.py',
  'rulesets/blows/test_monsters.py',
  'rulesets/blows/test_odds.py',
  'rulesets/blows/test_orders.py',
  'rulesets/blows/test_spells.py',
  'rulesets/blows/test_states.py',
  'rulesets/blows/test_tactics.py',
  'rulesets/blows/test_targets.py',
  'rulesets/blows/test_wounds.py',
  'rulesets/test_older_names.py',
  'rulesets/test_own_gear.py',
  'rulesets/test_own_rules.py',
  'rulesets/test_own_time.py',
  'rulesets/test_rule_questions.py',
  'rulesets/test_style.py',
  'rulesets/test_weapons.py',
  'support/test_runners.py',
  'support/test_shell_scripts.py',
]

# These start first, so that none is left to run alone at the end.
longest = [
  'cli/test_check_fights.py',
  'cli/test_fates.py',
  'docs/test_pages.py',
  'lib/fight/test_properties.c',
  'lib/query/test_choices.c',
  'lib/session/test_random.c',
]

fs = import('fs')
root = meson.project_source_root()
# Meson itself runs on Python, so this adds nothing to install.
python = find_program('python3')
cmocka = dependency('cmocka', required: get_option('tests'))

test(
  'fights',
  program,
  args: ['test', 'examples', 'tests/rulesets/fights'],
  workdir: root,
  suite: 'rulesets',
  timeout: 120,
)

# What the tests use, beside the program and the library.
needed = [program, libstrikerank.get_shared_lib(), libstrikerank.get_static_lib()]
foreach name : ['host', 'primitives', 'compare']
  needed += executable(name, files('../examples/c' / name + '.c'), dependencies: strikerank_dep)
endforeach

# A locale with a decimal comma and its own order of letters. Without it, that test is skipped.
locales = {'LOCPATH': meson.current_build_dir()}
localedef = find_program('localedef', required: false)
if localedef.found() and fs.exists('/usr/share/i18n/locales/de_DE')
  needed += custom_target(
    output: 'de_DE.ISO-8859-1',
    command: [localedef, '--inputfile=de_DE', '--charmap=ISO-8859-1', '@OUTPUT@'],
  )
endif

foreach file : python_tests
  test(
    file,
    python,
    args: [files('support/tap.py', file)],
    depends: needed,
    env: {
      'ARCHIVE': libstrikerank.get_static_lib().full_path(),
      'EXAMPLES': meson.current_build_dir(),
      'LIBRARY': libstrikerank.get_shared_lib().full_path(),
      'STRIKERANK': program.full_path(),
      'STRIKERANK_BUILD': meson.project_build_root(),
      'VERSION': meson.project_version(),
    },
    protocol: 'tap',
    priority: file in longest ? 1 : 0,
    suite: fs.name(fs.parent(file)),
    timeout: 600,
  )
endforeach

if not cmocka.found()
  subdir_done()
endif

subdir('support')

# Linked with no Lua, which shows that the primitives need none.
primitives = declare_dependency(
  include_directories: [public_headers, private_headers],
  link_with: static_library(
    'no_lua',
    objects: libstrikerank.get_shared_lib().extract_objects(primitive_sources),
  ),
)

foreach file : c_tests
  test(
    file,
    executable(
      file.replace('.c', '').underscorify(),
      file,
      dependencies: [support, file.startswith('lib/core/') ? primitives : internals_dep],
    ),
    depends: needed,
    env: {'CMOCKA_MESSAGE_OUTPUT': 'TAP'} + (file.startswith('lib/sandbox/') ? locales : {}),
    protocol: 'tap',
    priority: file in longest ? 1 : 0,
    suite: fs.name(fs.parent(file)),
    timeout: 600,
    workdir: root,
  )
endforeach

subdir('bindings')
subdir('slow')
