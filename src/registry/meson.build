core_sources += files(
  'registry.c',
)
