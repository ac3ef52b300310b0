lib_sources += files('batch.c', 'simulate.c', 'statistics.c')
