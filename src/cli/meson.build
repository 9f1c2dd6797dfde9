program_sources += files(
  'cli.c', 'completions.c', 'completions_bash.c', 'completions_fish.c', 'completions_zsh.c',
  'help.c', 'odds.c', 'parse.c', 'play.c', 'sim.c', 'stats.c', 'systems.c',
)
