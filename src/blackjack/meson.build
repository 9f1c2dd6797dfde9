core_sources += files(
  'casino_game.c', 'duel_game.c', 'duel_recap.c', 'odds.c', 'odds_speech.c', 'questions.c',
  'rules/casino.c', 'rules/casino_round.c', 'rules/duel.c', 'rules/hand.c', 'shoe_odds.c',
  'sim/casino_simulation.c', 'sim/counting_report.c', 'sim/shoes.c', 'sim/steps.c', 'sim/batch.c',
  'simulation.c', 'solver/casino_player.c', 'solver/casino_solver.c', 'solver/chart_solver.c',
  'solver/dealer_odds.c', 'solver/duel_estimate.c', 'solver/duel_hindsight.c',
  'solver/duel_player.c', 'solver/duel_solver.c', 'solver/hand_search.c', 'solver/indexes.c',
  'solver/memo.c', 'solver/stand_search.c',
  'words/casino_notation.c', 'words/casino_prompt.c', 'words/casino_words.c',
  'words/chart_speech.c', 'words/chart_words.c', 'words/coach_words.c', 'words/duel_recap_words.c',
  'words/duel_words.c', 'words/facts.c', 'words/hand_words.c', 'words/rule_words.c',
  'words/teaching.c',
)
