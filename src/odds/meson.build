core_sources += files(
  'blackjack_odds.c', 'craps_odds.c', 'questions.c',
)
