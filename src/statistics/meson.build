core_sources += files('report.c', 'statistics.c')
