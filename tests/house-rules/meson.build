test(
  'house-rules',
  executable(
    'test_house_rules',
    'test_house_rules.c',
    dependencies: [strikerank_dep, cmocka],
  ),
  env: cmocka_environment,
  protocol: 'tap',
  suite: 'rules',
  timeout: 300,
)
