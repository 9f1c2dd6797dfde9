core_sources += files(
  'drill.c', 'input.c', 'lobby.c', 'play.c', 'progress.c', 'queries.c', 'replay.c', 'reply.c',
  'tutor.c', 'veil.c',
)
