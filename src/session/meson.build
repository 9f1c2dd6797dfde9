core_sources += files('saver.c', 'session.c', 'thinker.c', 'watch.c')
