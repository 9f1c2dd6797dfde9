program_sources += files(
  'call_line.c', 'call_preview.c', 'call_typing.c', 'casino_craps.c', 'casino_craps_board.c',
  'casino_craps_chips.c', 'casino_craps_dealer.c', 'casino_craps_keys.c', 'casino_craps_news.c',
  'casino_craps_panel.c', 'casino_craps_picture.c', 'casino_craps_print.c',
  'casino_craps_print_centre.c', 'casino_craps_roll.c', 'casino_craps_visit.c', 'craps.c',
  'craps_blocks.c', 'craps_board.c', 'craps_centre.c', 'craps_cursor.c', 'craps_layout.c',
  'craps_parts.c', 'craps_recap.c', 'cube.c', 'dice.c', 'quick_bets.c', 'quick_menu.c',
  'system_menu.c', 'throw.c',
)
