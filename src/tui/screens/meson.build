program_sources += files(
  'lobby.c', 'logo.c', 'open.c', 'option_rows.c', 'past_games.c', 'rivalries.c',
  'rivalry_measures.c', 'rivalry_page.c', 'rivalry_scoreboard.c', 'set_up.c', 'settings.c',
  'views.c',
)
