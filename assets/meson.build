asset_files = files(
  'logo.txt',
  'cards/10.txt', 'cards/2.txt', 'cards/3.txt', 'cards/4.txt', 'cards/5.txt', 'cards/6.txt',
  'cards/7.txt', 'cards/8.txt', 'cards/9.txt', 'cards/ace.txt', 'cards/back.txt',
  'cards/jack.txt', 'cards/king.txt', 'cards/queen.txt',
  'dice/1.txt', 'dice/2.txt', 'dice/3.txt', 'dice/4.txt', 'dice/5.txt', 'dice/6.txt',
  'help/blackjack.txt', 'help/casino-blackjack.txt', 'help/casino-craps.txt', 'help/craps.txt',
  'help/lobby.txt',
  'large/cards/10.txt', 'large/cards/2.txt', 'large/cards/3.txt', 'large/cards/4.txt',
  'large/cards/5.txt', 'large/cards/6.txt', 'large/cards/7.txt', 'large/cards/8.txt',
  'large/cards/9.txt', 'large/cards/ace.txt', 'large/cards/back.txt', 'large/cards/jack.txt',
  'large/cards/king.txt', 'large/cards/queen.txt',
  'large/dice/1.txt', 'large/dice/2.txt', 'large/dice/3.txt', 'large/dice/4.txt',
  'large/dice/5.txt', 'large/dice/6.txt',
)

# `meson compile felt-pot` gathers the words for people.
run_target('felt-pot', command: [files('gather-words.sh'), meson.current_source_dir() / 'felt.pot'])
