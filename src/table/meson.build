core_sources += files(
  'grade.c', 'notation.c', 'table.c', 'tally.c',
)
