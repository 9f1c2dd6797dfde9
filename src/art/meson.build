core_sources += files(
  'art.c', 'gallery.c', 'help_page.c', 'painting.c', 'picture.c', 'source.c',
)
