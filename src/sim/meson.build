core_sources += files(
  'findings.c', 'notes.c', 'processors.c', 'sim.c', 'workers.c',
)
