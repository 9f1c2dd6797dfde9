decoder_sources = files('decoder.c', 'sequence.c')

program_sources += decoder_sources + files(
  'app.c', 'choice.c', 'table/intent.c', 'views/hands.c',
  'input.c', 'probe.c', 'terminal.c', 'windows.c', 'draw/canvas.c', 'draw/cards.c',
  'draw/dice.c', 'draw/palette.c', 'draw/themes.c', 'draw/widgets.c', 'screens/chart.c',
  'screens/field.c', 'screens/form.c', 'screens/help.c', 'screens/lobby.c', 'screens/menu.c',
  'screens/open.c', 'screens/pager.c', 'screens/past_games.c', 'screens/set_up.c',
  'screens/settings.c', 'screens/visit_screen.c', 'table/coach.c', 'table/log.c',
  'table/playback.c', 'table/replay.c', 'table/scenery.c', 'table/table_draw.c',
  'table/table_keys.c', 'table/table_screen.c', 'table/visit.c', 'views/blackjack_layout.c',
  'views/casino_blackjack.c', 'views/casino_blackjack_board.c', 'views/casino_craps.c',
  'views/casino_craps_board.c', 'views/chips.c', 'views/craps.c', 'views/craps_layout.c',
  'views/craps_parts.c', 'views/duel.c', 'views/poster.c', 'views/views.c',
)
