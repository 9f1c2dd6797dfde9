# The trophies, in the order of the shelf. Each has a `name`, what it is `for`, its `picture` in
# assets/shelf, and the `goal` that a `figure` must reach:
#
#   right-run           the most right decisions in a row, from one game into the next
#   longest-hand        the most rolls as the shooter, until a seven-out or the dice pass
#   winning-run         the most hands or rounds of blackjack won in a row, in one game
#   most-points         the most points made in one hand at craps
#   best-week           the best accuracy, in percent, of a week with 100 decisions or more
#   flawless-win        the most decisions in a game that had a match won and no mistake
#   matches-won         matches and tournaments won
#   perfect-beaten      those with cpu:perfect at the table
#   rivals-beaten       different rivals at the table in those
#   tournament-tables   tables at which a tournament has been won
#   five-card-21s       hands of 21 with five cards or more
#   triple-sevens       hands of three sevens
#   hard-points         points made with a pair
#   tour-stops          the most stops won in one run
#   tour-stars          the best stars at each stop, added up
asset_files += files(
  'first-cup.txt',
  'steady.txt',
  'ticket.txt',
  'hard-way.txt',
  'clean-sheet.txt',
  'chip-leader.txt',
  'halfway.txt',
  'sharp-week.txt',
  'five-cards.txt',
  'hot-dice.txt',
  'flawless.txt',
  'giant-killer.txt',
  'all-rounder.txt',
  'lucky-run.txt',
  'four-points.txt',
  'rising-star.txt',
  'full-set.txt',
  'sevens.txt',
  'champion.txt',
  'diamond.txt',
  'all-stars.txt',
)
