program_sources += files(
  'both_tables.c', 'cards.c', 'casino.c', 'casino_board.c', 'casino_cards.c', 'casino_outcome.c',
  'casino_print.c', 'casino_seat.c', 'casino_tournament.c', 'chart.c', 'counting_page.c',
  'drills.c', 'duel.c', 'duel_board.c', 'duel_outcome.c', 'duel_recap.c', 'layout.c',
  'painted_card.c', 'pictures.c', 'rail.c',
)
