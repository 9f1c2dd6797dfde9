core_sources += files('findings.c', 'forecast.c', 'report.c', 'sim.c', 'tournaments.c', 'workers.c')
