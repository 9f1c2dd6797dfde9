core_sources += files(
  'drill.c', 'lesson.c',
)
