program_sources += files(
  'forecast_draw.c', 'learn.c', 'lobby.c', 'logo.c', 'names.c', 'offers.c', 'option_rows.c',
  'past_games.c', 'rivalries.c', 'seating.c', 'set_up.c', 'settings.c', 'systems.c', 'views.c',
  'player_screen.c', 'shelf.c',
)
views_source = files('views.c')
subdir('tour')
