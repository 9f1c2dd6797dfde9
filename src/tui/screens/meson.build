program_sources += files(
  'drill.c', 'forecast_draw.c', 'learn.c', 'lobby.c', 'names.c', 'offers.c', 'open.c',
  'option_rows.c', 'past_games.c', 'rivalries.c', 'rivalry_measures.c', 'rivalry_page.c',
  'rivalry_scoreboard.c', 'seating.c', 'set_up.c', 'settings.c', 'systems.c', 'views.c',
)
