core_sources += files('saver.c', 'session.c', 'watch.c')
