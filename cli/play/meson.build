cli_sources += files('play.c')
