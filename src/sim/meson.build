core_sources += files(
  'findings.c', 'forecast.c', 'notes.c', 'processors.c', 'report_json.c', 'report_rules.c',
  'report_text.c', 'report_visits.c', 'sim.c', 'statistics.c', 'study.c', 'workers.c',
)
