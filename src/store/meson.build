core_sources += files(
  'flush.c', 'head_to_head.c', 'index.c', 'journal_file.c', 'journal_keep.c', 'journal_read.c',
  'journal_write.c', 'known_players.c', 'latest.c', 'ledgers.c', 'lobby_memory.c', 'pairs.c',
  'paths.c', 'progress.c', 'record.c', 'replace.c', 'result_read.c', 'result_write.c', 'results.c',
  'rivalry.c', 'rivalry_report.c', 'saves.c', 'script_block.c', 'settings.c', 'settings_write.c',
  'shelves.c', 'statistics.c', 'statistics_report.c', 'statistics_speech.c', 'summary.c',
  'timeline.c',
)
