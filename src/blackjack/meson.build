core_sources += files(
  'casino_game.c', 'duel_game.c', 'duel_recap.c', 'hotkeys.c', 'learn/count_drill.c',
  'learn/drill_hand.c', 'learn/figures.c', 'learn/index_drill.c', 'learn/strategy_drill.c',
  'odds.c', 'options.c', 'questions.c', 'ramp.c', 'removal.c', 'rules/casino.c', 'rules/duel.c',
  'rules/hand.c', 'rules/side_bets.c', 'sim/batch.c', 'sim/casino_simulation.c', 'sim/count_sums.c',
  'sim/counting_report.c', 'sim/plan.c', 'sim/spread.c', 'sim/worth.c', 'solver/casino_computer.c',
  'solver/casino_player.c', 'solver/casino_solver.c', 'solver/count_shares.c', 'solver/counting.c',
  'solver/dealer_odds.c', 'solver/duel_player.c', 'solver/entrants.c', 'solver/habit_play.c',
  'solver/hand_ends.c', 'solver/indexes.c', 'solver/last_bets.c', 'solver/last_moves.c',
  'solver/ranking.c', 'solver/tournament_bets.c', 'systems/dialect.c', 'systems/seats.c',
  'useful_bets.c', 'words/chart_words.c', 'words/coach.c', 'words/count_words.c',
  'words/counter_coach.c', 'words/hand_words.c', 'words/house_rules.c', 'words/index_words.c',
  'words/side_bet_words.c', 'words/tournament_coach.c', 'words/tournament_words.c',
)
