decoder_sources = files('kit/decoder.c', 'kit/sequence.c')
craps_layout_sources = files(
  'craps/craps_blocks.c', 'craps/craps_centre.c', 'craps/craps_cursor.c', 'craps/craps_layout.c',
)
throw_sources = files('craps/throw.c')

program_sources += files('tui.c')
foreach part : ['kit', 'table', 'craps', 'blackjack', 'screens']
  subdir(part)
endforeach
