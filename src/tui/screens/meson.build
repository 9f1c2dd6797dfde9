program_sources += files(
  'drill.c', 'forecast_draw.c', 'learn.c', 'lobby.c', 'names.c', 'offers.c',
  'option_rows.c', 'past_games.c', 'rivalries.c',
  'seating.c', 'set_up.c', 'settings.c', 'systems.c', 'views.c',
)
