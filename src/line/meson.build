core_sources += files(
  'challenge.c', 'drill.c', 'input.c', 'lobby.c', 'play.c', 'private_lines.c',
  'progress.c', 'queries.c', 'reply.c', 'tour.c', 'tutor.c', 'verdict.c',
)
