program_sources += files(
  'cli.c', 'completions.c', 'help.c', 'parse.c', 'play.c', 'reports.c',
)
