program_sources += files(
  'drill.c', 'drill_draw.c', 'forecast_draw.c', 'learn.c', 'lobby.c', 'lobby_draw.c', 'logo.c',
  'match_row.c', 'names.c', 'names_draw.c', 'offers.c', 'offers_keep.c', 'open.c', 'option_rows.c',
  'past_games.c', 'rivalries.c', 'rivalry_measures.c', 'rivalry_page.c', 'rivalry_scoreboard.c',
  'seating.c', 'set_up.c', 'settings.c', 'systems.c', 'systems_draw.c', 'views.c',
)
