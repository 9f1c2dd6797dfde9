program_sources += files(
  'blackjack_layout.c', 'card_face.c', 'cards.c', 'casino_blackjack.c', 'casino_blackjack_board.c',
  'chart.c', 'duel.c', 'duel_board.c', 'duel_layout.c', 'duel_moments.c', 'duel_panel.c',
  'duel_pictures.c', 'duel_seat.c', 'hands.c', 'line_card.c', 'painted_card.c',
)
