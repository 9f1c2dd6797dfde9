core_sources += files(
  'catalogue.c', 'keymap.c', 'lists.c', 'lookup.c', 'presets.c', 'quoting.c',
  'scripts.c', 'settle.c', 'system_lists.c', 'value.c',
)
