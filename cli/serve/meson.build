cli_sources += files('serve.c')
