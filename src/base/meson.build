core_sources += files(
  'assets.c', 'common.c', 'console.c', 'date.c', 'home.c', 'json.c', 'key_set.c', 'language.c',
  'local_time.c', 'messages.c', 'money.c', 'name.c', 'numbers.c', 'phrase.c', 'reader.c',
  'record.c', 'record_folder.c', 'rng.c', 'text.c', 'typed_line.c', 'words.c', 'worker.c',
)
