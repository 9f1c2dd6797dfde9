core_sources += files(
  'lobby.c', 'play.c', 'queries.c', 'replay.c', 'reply.c',
)
