core_sources += files(
  'grade.c', 'notation.c', 'reactions.c', 'remarks.c', 'table.c', 'tally.c',
)
