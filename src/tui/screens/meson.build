program_sources += files(
  'lobby.c', 'logo.c', 'open.c', 'option_rows.c', 'past_games.c', 'set_up.c', 'settings.c',
  'views.c',
)
