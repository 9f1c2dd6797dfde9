# The Tour's stops, in order. A stop's lines are:
#
#   room            a room of assets/rooms
#   table, options  the game, and its options as the settings spell them; max must be a quarter of
#                   bankroll
#   rivals          as --players takes them; the first is the host
#   second-star     the mistakes that the second star allows
#   news            what is new here
#   lesson          optional: the lesson on offer
#   for-moves       optional: the lesson or drill to suggest after a wrong move
#   for-last-round  optional: the same after a mistake on the last round
#
# An attempt that has begun is finished by the rules in its saved game, whatever becomes of this
# file.
#
# The coach's share of the wins in docs/tour.md is from 3,000 tournaments with the stop's
# options:
#
#   felt sim blackjack --casino --tournament 12 --max 250 --min 10 \
#       --players cpu:perfect,cpu:moss --rounds 3000 --seed 1
#
# Head to head it is from 1,000 games of a test, which fails if the coach's player is charged
# with a mistake:
#
#   FELT_TOUR=1000 FELT_STOP=back-room FELT_BUILD=$PWD/.build/test FELT_SOURCE=$PWD \
#       .build/test/tests/unit-tests tour_test.c the_coach_makes_no_mistake_at_any_stop
asset_files += files(
  'back-room.txt', 'riverboat.txt', 'downtown.txt', 'night-train.txt', 'oasis.txt', 'ski-lodge.txt',
  'airship.txt', 'high-roller.txt',
)
