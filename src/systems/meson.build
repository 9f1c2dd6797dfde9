core_sources += files(
  'compile.c', 'expressions.c', 'interpreter.c', 'lines.c', 'nearest_line.c', 'parser.c',
  'rule_counts.c', 'tokens.c', 'words.c',
)
