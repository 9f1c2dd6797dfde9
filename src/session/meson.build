core_sources += files(
  'load.c', 'misses.c', 'play.c', 'recap.c', 'record_before.c', 'saver.c', 'session.c', 'sight.c',
)
