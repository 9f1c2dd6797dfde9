core_sources += files(
  'awards.c', 'daily_file.c', 'files.c', 'journal.c', 'journal_file.c', 'lobby_memory.c',
  'progress.c', 'replace.c', 'result_file.c', 'results.c', 'rivalry.c', 'run_file.c', 'settings.c',
)
