# These are slow, or need a sanitizer, so only their own suites build them.
executable(
  'test_allocations',
  ['allocations/test_allocations.c', 'allocations/failing_allocations.c'],
  dependencies: [strikerank_dep, jansson],
  build_by_default: false,
)
executable(
  'test_threads',
  'threads/test_threads.c',
  dependencies: [support, strikerank_dep, dependency('threads')],
  build_by_default: false,
)

if not cc.has_link_argument('-Wl,--wrap=srk_simulate')
  subdir_done()
endif
shortcuts = []
foreach name : ['_rules_load_over', 'rules_free', 'context_set_limit', 'simulate', 'checkup_new']
  shortcuts += '-Wl,--wrap=srk_' + name
endforeach

foreach target : ['fight', 'import', 'protocol']
  sources = ['fuzz' / target + '.c', 'fuzz/shortcuts.c']
  if cc.get_id() == 'clang'
    executable(
      'fuzz_' + target,
      sources,
      dependencies: internals_dep,
      link_args: shortcuts + '-fsanitize=fuzzer',
      build_by_default: false,
    )
  endif
  # The inputs that fuzzing starts from, and those with which it has found a fault.
  test(
    'fuzz-' + target,
    find_program('sh'),
    args: [
      '-c', '"$0" "$1"/*',
      executable(
        'replay_' + target,
        sources + 'fuzz/replay.c',
        dependencies: internals_dep,
        link_args: shortcuts,
      ),
      meson.current_source_dir() / 'fuzz/inputs' / target,
    ],
    protocol: 'tap',
    suite: 'fuzz',
    timeout: 120,
  )
endforeach

# Here only for the lint. tests/slow/systems builds it with Lua 5.1.
executable(
  'host_with_lua',
  'systems/host_with_lua.c',
  dependencies: internals_dep,
  build_by_default: false,
)
