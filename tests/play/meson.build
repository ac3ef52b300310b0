foreach topic : ['prompt', 'questions', 'saving', 'journal', 'terminal']
  test(
    topic,
    python,
    args: [tap, 'test_' + topic],
    depends: program,
    env: python_environment + {'PYTHONPATH': meson.current_source_dir()},
    protocol: 'tap',
    suite: 'play',
    timeout: 240,
  )
endforeach
