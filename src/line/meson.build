core_sources += files(
  'drill.c', 'facts.c', 'input.c', 'lobby.c', 'lobby_answers.c', 'play.c', 'progress.c',
  'queries.c', 'replay.c', 'reply.c', 'speech.c', 'tutor.c', 'private_lines.c',
)
