core_sources += files(
  'casino.c', 'casino_game.c', 'casino_player.c', 'casino_round.c', 'casino_solver.c', 'chart.c',
  'dealer_odds.c', 'duel.c', 'duel_estimate.c', 'duel_game.c', 'duel_player.c', 'duel_solver.c',
  'hand.c', 'hand_search.c', 'hand_words.c', 'memo.c',
)
