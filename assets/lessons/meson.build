# The lessons, in order. Each starts with `title`, `table`, `options` (house rules and the
# stacked dice or cards) and three `learnt` lines of at most 60 columns, for its closing card.
# `opponent` seats a second player, and gives two names in case the learner has the first. Then
# come the steps. The last has no move, and a lesson never ends on a loss.
#
#   say       starts a step, in at most two lines of 78 columns
#   do, ask   its move, as a line-mode command: shown, or to be found
#   wrong     what to say to another move; without it, the coach's reason or the step again
#   chips     what the words take the player to have, which the tests check
#   then      commands, parted by commas, that are played afterwards for whichever seat is on turn
#
# Figures in braces come from each game's learn/figures.c: {edge pass}, {pays place 8}, {bust 6},
# {count}. {opponent} is that player's name, and on a tournament's last round {winning double} is
# the chance of winning after that command.
asset_files += files(
  'come-out.txt', 'odds.txt', 'come.txt', 'place.txt', 'dont.txt', 'centre.txt', 'totals.txt',
  'dealer.txt', 'double-split.txt', 'surrender.txt', 'chart.txt', 'counting.txt', 'last-hand.txt',
)
