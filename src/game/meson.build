core_sources += files(
  'action.c', 'advice.c', 'bank.c', 'chance.c', 'event.c', 'game.c', 'pieces.c', 'progress.c',
  'script.c', 'seats.c', 'simulation.c', 'standings.c', 'story.c', 'tournament.c',
  'tournament_recap.c', 'habit.c', 'rival.c',
)
