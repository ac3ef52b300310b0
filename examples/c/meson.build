# It uses an installed strikerank, or else a copy of the source in subprojects/strikerank.
project('examples', 'c', default_options: ['c_std=c11'])

strikerank = dependency('strikerank', allow_fallback: true)
foreach name : ['host', 'primitives', 'compare']
  executable(name, name + '.c', dependencies: strikerank)
endforeach
