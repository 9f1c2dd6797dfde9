program_sources += files(
  'blackjack_layout.c', 'card_face.c', 'cards.c', 'casino_blackjack.c', 'casino_blackjack_board.c',
  'chart.c', 'duel.c', 'hands.c', 'line_card.c', 'painted_card.c',
)
