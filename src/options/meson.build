core_sources += files(
  'bindings.c', 'catalogue.c', 'keymap.c', 'lists.c', 'lookup.c', 'quoting.c', 'settle.c', 'value.c',
)
