decoder_sources = files('kit/decoder.c')

program_sources += files('tui.c')
foreach part : ['kit', 'table', 'craps', 'blackjack', 'screens']
  subdir(part)
endforeach
