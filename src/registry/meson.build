core_sources += files(
  'recaps.c', 'registry.c',
)
