core_sources += files(
  'findings.c', 'forecast.c', 'report.c', 'sim.c', 'study.c', 'tournaments.c', 'workers.c',
)
