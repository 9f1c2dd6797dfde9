core_sources += files(
  'backtest.c', 'charts.c', 'findings.c', 'forecast.c', 'report.c', 'sim.c', 'study.c',
  'tournaments.c', 'workers.c',
)
