core_sources += files(
  'casino_game.c', 'casino_player.c', 'duel_game.c', 'duel_player.c', 'odds.c', 'questions.c',
  'rules/casino.c', 'rules/casino_round.c', 'rules/duel.c', 'rules/hand.c', 'simulation.c',
  'solver/casino_solver.c', 'solver/chart.c', 'solver/dealer_odds.c', 'solver/duel_estimate.c',
  'solver/duel_solver.c', 'solver/hand_search.c', 'solver/memo.c', 'words/hand_words.c',
)
