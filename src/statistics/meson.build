core_sources += files(
  'page_builder.c', 'page_report.c', 'play_log.c', 'report.c', 'statistics.c', 'trophies.c',
  'trophy_watch.c',
)
