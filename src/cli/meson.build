program_sources += files(
  'cli.c', 'completions.c', 'help.c', 'odds.c', 'parse.c', 'play.c', 'sim.c', 'stats.c', 'systems.c',
)
