core_sources += files(
  'assign.c', 'catalogue.c', 'keymap.c', 'lists.c', 'quoting.c', 'scripts.c', 'settle.c',
  'system_lists.c', 'value.c',
)
