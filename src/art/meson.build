core_sources += files(
  'art.c', 'gallery.c', 'painting.c', 'picture.c', 'source.c',
)
