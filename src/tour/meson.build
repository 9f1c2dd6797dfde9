core_sources += files(
  'challenge.c', 'daily.c', 'run.c', 'stop.c',
)
