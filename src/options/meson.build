core_sources += files(
  'assign.c', 'catalogue.c', 'keymap.c', 'lists.c', 'quoting.c', 'roll_file.c', 'roll_list.c',
  'roll_table.c', 'scripts.c', 'settle.c', 'sweep.c', 'system_lists.c', 'value.c',
)
