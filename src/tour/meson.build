core_sources += files('challenge.c', 'run.c', 'stop.c')
