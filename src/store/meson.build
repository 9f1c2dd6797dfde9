core_sources += files(
  'flush.c', 'index.c', 'journal_file.c', 'journal_keep.c', 'journal_read.c', 'journal_write.c',
  'latest.c', 'pairs.c', 'paths.c', 'replace.c', 'result_read.c', 'result_write.c', 'results.c',
  'saver.c', 'saves.c', 'session.c', 'session_load.c', 'settings.c', 'settings_write.c',
  'shelves.c', 'statistics.c', 'statistics_report.c',
)
