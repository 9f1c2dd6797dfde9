core_sources += files(
  'bet_edges.c', 'casino_coach.c', 'casino_game.c', 'casino_simulation.c', 'cheaper_way.c',
  'classic_game.c', 'classic_recap.c', 'ledger.c', 'odds.c', 'odds_speech.c', 'rules/bet_table.c',
  'rules/bets.c', 'rules/call_actions.c', 'rules/call_members.c', 'rules/call_plan.c',
  'rules/call_rehearsal.c', 'rules/call_shares.c', 'rules/casino.c', 'rules/casino_bets.c',
  'rules/casino_calls.c', 'rules/casino_roll.c', 'rules/classic.c', 'rules/point.c', 'simulation.c',
  'systems/chain.c', 'systems/choice.c', 'systems/consult.c', 'systems/evaluate.c',
  'systems/parse_calls.c', 'systems/parse_expressions.c', 'systems/parse_rules.c',
  'systems/position.c', 'systems/steps.c', 'systems/batch.c', 'systems/tokens.c',
  'words/bet_names.c', 'words/bet_words.c', 'words/casino_words.c', 'words/classic_recap_words.c',
  'words/classic_words.c', 'words/coach_words.c', 'words/facts.c', 'words/reading.c',
  'words/records.c', 'words/stickman.c', 'words/system_words.c', 'words/terms.c',
)
