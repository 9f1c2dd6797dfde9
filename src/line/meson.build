core_sources += files(
  'input.c', 'lobby.c', 'play.c', 'queries.c', 'replay.c', 'reply.c', 'veil.c',
)
