core_sources += files('csv.c', 'estimate.c', 'render.c', 'report.c', 'speech.c')
