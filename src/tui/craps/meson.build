program_sources += files(
  'casino_craps.c', 'casino_craps_board.c', 'craps.c', 'craps_board.c', 'craps_layout.c',
  'craps_parts.c', 'cube.c', 'dice.c', 'throw.c',
)
