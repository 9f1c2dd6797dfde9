program_sources += files('completions.c', 'help.c', 'invocation.c', 'play.c', 'reports.c')
