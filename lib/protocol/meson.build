lib_sources += files(
  'call.c',
  'describe.c',
  'envelope.c',
  'lineup.c',
  'primitive_ops.c',
  'reply.c',
  'ruleset_ops.c',
  'server.c',
  'shape.c',
  'shelf.c',
  'study_ops.c',
  'timeline.c',
)
