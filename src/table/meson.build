core_sources += files(
  'grade.c', 'notation.c', 'reviewer.c', 'table.c', 'tally.c',
)
