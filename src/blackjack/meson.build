core_sources += files(
  'casino_game.c', 'duel_game.c', 'duel_recap.c', 'hotkeys.c', 'learn/count_drill.c',
  'learn/figures.c', 'learn/strategy_drill.c', 'odds.c', 'options.c', 'questions.c',
  'rules/casino.c', 'rules/duel.c', 'rules/hand.c', 'sim/batch.c', 'sim/casino_simulation.c',
  'sim/counting_report.c', 'sim/plan.c', 'solver/casino_player.c', 'solver/casino_solver.c',
  'solver/indexes.c', 'solver/dealer_odds.c', 'solver/duel_player.c', 'words/chart_words.c',
  'words/coach.c', 'words/hand_words.c', 'words/house_rules.c',
  'solver/habit_play.c', 'useful_bets.c', 'words/tournament_words.c',
)
core_sources += files(
  'learn/drill_hand.c', 'learn/index_drill.c', 'solver/count_shares.c', 'solver/ranking.c',
  'words/counter_coach.c', 'words/index_words.c',
)
core_sources += files('rules/side_bets.c', 'words/side_bet_words.c')
core_sources += files(
  'solver/entrants.c', 'solver/hand_ends.c', 'solver/last_bets.c', 'solver/last_moves.c',
  'solver/tournament_bets.c', 'solver/tournament_computer.c', 'words/tournament_coach.c',
)
