core_sources += files('interpreter.c', 'parser.c', 'tokens.c')
