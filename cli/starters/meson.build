# What `strikerank new` writes. @NAME@ and the line with @EXTENDS@ are filled in.
starters = []
foreach kind : ['cost', 'spell', 'creature', 'action', 'clock']
  starters += files(kind + '.lua', kind + '.fight')
endforeach

starters_header = custom_target(
  input: starters,
  output: 'starters.h',
  command: [find_program('python3'), files('embed.py'), '@OUTPUT@', '@INPUT@'],
)
