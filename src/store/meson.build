core_sources += files(
  'journal_file.c', 'journal_read.c', 'journal_write.c', 'pairs.c', 'paths.c', 'results.c',
  'session.c', 'settings.c', 'statistics.c', 'statistics_report.c',
)
