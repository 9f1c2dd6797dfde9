core_sources += files(
  'findings.c', 'players.c', 'sim.c', 'workers.c',
)
