program_sources += files(
  'lobby.c', 'open.c', 'option_rows.c', 'past_games.c', 'set_up.c', 'settings.c', 'views.c',
)
