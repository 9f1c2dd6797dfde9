program_sources += files(
  'forecast_draw.c', 'learn.c', 'lobby.c', 'logo.c', 'lone_player.c', 'names.c', 'offers.c',
  'option_rows.c', 'past_games.c', 'player_screen.c', 'rivalries.c', 'seating.c', 'set_up.c',
  'settings.c', 'shelf.c', 'systems.c', 'views.c',
)
views_source = files('views.c')
subdir('tour')
