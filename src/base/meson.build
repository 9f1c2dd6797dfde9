core_sources += files(
  'console.c', 'json.c', 'memory.c', 'money.c', 'phrase.c', 'reader.c', 'rng.c', 'text.c',
  'words.c',
)
