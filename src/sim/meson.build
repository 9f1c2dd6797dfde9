core_sources += files(
  'findings.c', 'notes.c', 'players.c', 'processors.c', 'sim.c', 'workers.c',
)
