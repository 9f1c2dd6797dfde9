program_sources += files(
  'lobby.c', 'open.c', 'past_games.c', 'set_up.c', 'settings.c', 'views.c',
)
