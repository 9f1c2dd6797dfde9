core_sources += files(
  'flush.c', 'index.c', 'journal_file.c', 'journal_keep.c', 'journal_read.c',
  'journal_write.c', 'known_players.c', 'latest.c', 'lobby_memory.c', 'pairs.c',
  'paths.c', 'progress.c', 'record.c', 'replace.c', 'result_read.c', 'result_write.c', 'results.c',
  'rivalry.c', 'saves.c', 'script_block.c', 'settings.c', 'settings_write.c',
  'shelves.c', 'summary.c',
)
