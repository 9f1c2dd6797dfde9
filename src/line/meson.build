core_sources += files(
  'drill.c', 'input.c', 'lobby.c', 'play.c', 'private_lines.c', 'progress.c', 'queries.c',
  'reply.c', 'tutor.c',
)
