lib_sources += files(
  'judge_expect.c',
  'read_expect.c',
  'read_file.c',
  'read_save.c',
  'replay_save.c',
  'save_appendix.c',
  'save_differences.c',
  'save_record.c',
  'save_rolls.c',
  'save_scripts.c',
  'save_sections.c',
  'scenario.c',
)
