core_sources += files(
  'art.c', 'help_page.c', 'room.c', 'template.c',
)
