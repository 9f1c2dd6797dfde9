core_sources += files(
  'bet_edges.c', 'casino_coach.c', 'casino_game.c', 'classic_game.c', 'classic_recap.c',
  'habit_bets.c', 'hotkeys.c', 'learn/figures.c', 'learn/payouts_drill.c', 'ledger.c',
  'next_roll.c', 'odds.c', 'rules/bets.c', 'rules/betting.c', 'rules/call_plan.c', 'rules/calls.c',
  'rules/casino.c', 'rules/classic.c', 'rules/point.c', 'rules/tournament.c',
  'sim/casino_simulation.c', 'sim/chain.c', 'sim/classic_simulation.c', 'sim/goal.c',
  'sim/linear_system.c', 'sim/long_run.c', 'sim/play.c', 'sim/position.c', 'sim/steps.c',
  'systems/dialect.c', 'systems/seats.c', 'tournament_coach.c', 'tournament_players.c',
  'tournament_solver.c', 'tournament_standings.c', 'words/bet_grammar.c', 'words/bet_words.c',
  'words/casino_words.c', 'words/records.c', 'words/stickman.c', 'words/terms.c',
  'words/tournament_words.c', 'words/typed_calls.c',
)
