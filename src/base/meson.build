core_sources += files(
  'chinese.c', 'columns.c', 'console.c', 'errand.c', 'home.c', 'json.c', 'key_set.c', 'language.c',
  'memory.c', 'messages.c', 'money.c', 'name.c', 'phrase.c', 'reader.c', 'rng.c', 'text.c',
  'words.c',
)
