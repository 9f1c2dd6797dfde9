program_sources += files(
  'casino_craps.c', 'casino_craps_board.c', 'craps.c', 'craps_layout.c', 'craps_parts.c', 'dice.c',
)
