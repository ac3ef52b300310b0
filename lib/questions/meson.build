lib_sources += files('clock.c', 'conditions.c', 'forecast.c', 'needs_round.c', 'reading.c', 'situation.c', 'twin.c')
