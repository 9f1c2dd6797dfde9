asset_files = files(
  'logo.txt', 'daily.txt',
  'completions/bash.txt', 'completions/fish.txt', 'completions/zsh.txt',
  'words/blackjack.txt', 'words/common.txt', 'words/craps.txt',
  'cards/10.txt', 'cards/2.txt', 'cards/3.txt', 'cards/4.txt', 'cards/5.txt', 'cards/6.txt',
  'cards/7.txt', 'cards/8.txt', 'cards/9.txt', 'cards/ace-clubs.txt', 'cards/ace-diamonds.txt',
  'cards/ace-hearts.txt', 'cards/ace-spades.txt', 'cards/back.txt', 'cards/jack.txt',
  'cards/king.txt', 'cards/queen.txt',
  'dice/1.txt', 'dice/2.txt', 'dice/3.txt', 'dice/4.txt', 'dice/5.txt', 'dice/6.txt',
  'help/blackjack.txt', 'help/casino-blackjack.txt', 'help/casino-craps.txt', 'help/craps.txt',
  'help/lobby.txt', 'help/tour.txt',
  'large/cards/10.txt', 'large/cards/2.txt', 'large/cards/3.txt', 'large/cards/4.txt',
  'large/cards/5.txt', 'large/cards/6.txt', 'large/cards/7.txt', 'large/cards/8.txt',
  'large/cards/9.txt', 'large/cards/ace-clubs.txt', 'large/cards/ace-diamonds.txt',
  'large/cards/ace-hearts.txt', 'large/cards/ace-spades.txt', 'large/cards/back.txt',
  'large/cards/jack.txt', 'large/cards/king.txt', 'large/cards/queen.txt',
  'large/dice/1.txt', 'large/dice/2.txt', 'large/dice/3.txt', 'large/dice/4.txt',
  'large/dice/5.txt', 'large/dice/6.txt',
  'painted/hand/closed.txt', 'painted/hand/open.txt',
  'painted/huge/ace-clubs.txt', 'painted/huge/ace-diamonds.txt', 'painted/huge/ace-hearts.txt',
  'painted/huge/ace-spades.txt', 'painted/huge/back.txt', 'painted/huge/jack-clubs.txt',
  'painted/huge/jack-diamonds.txt', 'painted/huge/jack-hearts.txt', 'painted/huge/jack-spades.txt',
  'painted/huge/king-clubs.txt', 'painted/huge/king-diamonds.txt', 'painted/huge/king-hearts.txt',
  'painted/huge/king-spades.txt', 'painted/huge/queen-clubs.txt', 'painted/huge/queen-diamonds.txt',
  'painted/huge/queen-hearts.txt', 'painted/huge/queen-spades.txt', 'painted/huge/ranks.txt',
  'painted/large/ace-clubs.txt', 'painted/large/ace-diamonds.txt', 'painted/large/ace-hearts.txt',
  'painted/large/ace-spades.txt', 'painted/large/back.txt', 'painted/large/jack-clubs.txt',
  'painted/large/jack-diamonds.txt', 'painted/large/jack-hearts.txt',
  'painted/large/jack-spades.txt', 'painted/large/king-clubs.txt',
  'painted/large/king-diamonds.txt', 'painted/large/king-hearts.txt',
  'painted/large/king-spades.txt', 'painted/large/queen-clubs.txt',
  'painted/large/queen-diamonds.txt', 'painted/large/queen-hearts.txt',
  'painted/large/queen-spades.txt',
  'painted/medium/ace-clubs.txt', 'painted/medium/ace-diamonds.txt',
  'painted/medium/ace-hearts.txt', 'painted/medium/ace-spades.txt', 'painted/medium/back.txt',
  'painted/medium/jack-clubs.txt', 'painted/medium/jack-diamonds.txt',
  'painted/medium/jack-hearts.txt', 'painted/medium/jack-spades.txt',
  'painted/medium/king-clubs.txt', 'painted/medium/king-diamonds.txt',
  'painted/medium/king-hearts.txt', 'painted/medium/king-spades.txt',
  'painted/medium/queen-clubs.txt', 'painted/medium/queen-diamonds.txt',
  'painted/medium/queen-hearts.txt', 'painted/medium/queen-spades.txt',
  'painted/pips/clubs-4.txt', 'painted/pips/clubs-5.txt', 'painted/pips/clubs-6.txt',
  'painted/pips/diamonds-4.txt', 'painted/pips/diamonds-5.txt',
  'painted/pips/diamonds-6.txt', 'painted/pips/hearts-4.txt',
  'painted/pips/hearts-5.txt', 'painted/pips/hearts-6.txt',
  'painted/pips/spades-4.txt', 'painted/pips/spades-5.txt', 'painted/pips/spades-6.txt',
  # Systems are in the order in which they are listed.
  'systems/craps/pass.txt', 'systems/craps/dont-pass.txt', 'systems/craps/pass-odds.txt',
  'systems/craps/dont-pass-odds.txt', 'systems/craps/three-point-molly.txt',
  'systems/craps/three-point-dolly.txt', 'systems/craps/five-count.txt',
  'systems/craps/place-68.txt', 'systems/craps/68-press.txt', 'systems/craps/68-regression.txt',
  'systems/craps/inside-regression.txt', 'systems/craps/across-and-down.txt',
  'systems/craps/iron-cross.txt', 'systems/craps/hammerlock.txt', 'systems/craps/hedged-pass.txt',
  'systems/craps/martingale.txt', 'systems/craps/fibonacci.txt', 'systems/craps/dalembert.txt',
  'systems/craps/paroli.txt', 'systems/craps/1-3-2-6.txt', 'systems/craps/oscars-grind.txt',
  'systems/blackjack/flat.txt', 'systems/blackjack/martingale.txt', 'systems/blackjack/paroli.txt',
  'systems/blackjack/1-3-2-6.txt', 'systems/blackjack/dalembert.txt',
  'systems/blackjack/oscars-grind.txt',
)

foreach folder : ['lessons', 'rivals', 'remarks', 'portraits', 'stops', 'rooms', 'trophies', 'shelf']
  subdir(folder)
endforeach

# `meson compile felt-pot` gathers the words for people.
run_target('felt-pot', command: [files('gather-words.sh'), meson.current_source_dir() / 'felt.pot'])

# Without msgfmt, felt is built in English only.
msgfmt = find_program('msgfmt', required: false, native: true)
foreach language : msgfmt.found() ? ['zh_CN'] : []
  asset_files += custom_target(
    language, input: 'po' / language + '.po', output: language + '.mo',
    command: [msgfmt, '--no-hash', '--endianness', host_machine.endian(), '-o', '@OUTPUT@', '@INPUT@'],
  )
endforeach
