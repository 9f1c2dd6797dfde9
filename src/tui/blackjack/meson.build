program_sources += files(
  'blackjack_layout.c', 'blackjack_layout_arc.c', 'blackjack_layout_list.c', 'blackjack_rail.c',
  'card_face.c', 'cards.c', 'casino_blackjack.c', 'casino_blackjack_board.c',
  'casino_blackjack_cards.c', 'casino_blackjack_labels.c', 'casino_blackjack_moment.c',
  'casino_blackjack_outcome.c', 'casino_blackjack_picture.c', 'casino_blackjack_print.c',
  'casino_blackjack_seat.c', 'casino_blackjack_shoe.c', 'chart.c', 'count_pictures.c', 'duel.c',
  'duel_board.c', 'duel_layout.c', 'duel_match.c', 'duel_moments.c', 'duel_panel.c',
  'duel_pictures.c', 'duel_recap.c', 'duel_recap_rounds.c', 'duel_seat.c', 'hands.c', 'line_card.c',
  'painted_card.c',
)
