core_sources += files('estimate.c', 'render.c', 'report.c', 'speech.c')
