core_sources += files(
  'art.c', 'picture.c',
)
