core_sources += files(
  'art.c', 'help_page.c', 'template.c',
)
