core_sources += files(
  'load.c', 'play.c', 'saver.c', 'session.c', 'sight.c',
)
