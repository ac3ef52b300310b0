foreach topic : ['links', 'pages', 'reference']
  test(
    topic,
    python,
    args: [tap, 'test_' + topic],
    depends: [program, libstrikerank.get_shared_lib(), libstrikerank.get_static_lib()],
    env: python_environment + {
      'PYTHONPATH': meson.current_source_dir(),
      'STRIKERANK_BUILD': meson.project_build_root(),
    },
    protocol: 'tap',
    suite: 'docs',
    timeout: 600,
  )
endforeach
