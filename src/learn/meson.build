core_sources += files(
  'count_drill.c', 'drill.c', 'figures.c', 'lesson.c', 'payouts_drill.c', 'strategy_drill.c',
)
