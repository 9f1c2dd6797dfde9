core_sources += files(
  'bet_edges.c', 'bet_table.c', 'bet_words.c', 'bets.c', 'casino.c', 'casino_bets.c',
  'casino_coach.c', 'casino_game.c', 'casino_roll.c', 'classic.c', 'classic_game.c', 'point.c',
  'stickman.c', 'strategy.c',
)
