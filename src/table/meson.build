core_sources += files(
  'chance.c', 'grade.c', 'notation.c', 'registry.c', 'table.c', 'tally.c',
)
