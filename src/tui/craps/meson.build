program_sources += files(
  'both_tables.c', 'call_line.c', 'call_preview.c', 'casino.c', 'casino_bet_list.c',
  'casino_board.c', 'casino_chips.c', 'casino_figures.c', 'casino_news.c', 'casino_picture.c',
  'casino_print.c', 'casino_tournament.c', 'classic.c', 'classic_recap.c', 'cursor.c', 'dice.c',
  'layout.c', 'quick_bets.c', 'shooter.c', 'throw.c', 'useful_bets.c',
)
