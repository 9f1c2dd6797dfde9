# The rivals, in the order in which they are listed. A file's name has at most 31 small letters,
# digits and hyphens. A saved game opens without its rival's file, and the seat then plays as a
# plain computer. A rival without a portrait gets its initial.
#
# A rival needs `name`, `short`, `skill` (easy, normal or perfect), `style` (8 columns at most),
# `about` and `habit`. `with-chips` and `without-chips` may each give the part of the habit that
# shows at such a table. There may be six `bet` and six `play` lines, each a way and an optional
# time. The first that applies decides. With none, the bet is the minimum and the skill decides
# the move.
#
#   bet = minimum, maximum   the table's limit, as far as the chips go
#   bet = percent N          that share of its chips, to the nearest multiple of the minimum
#   bet = times N            that many times its last bet
#   bet = copy               the bet of the person who has bet most, or with no people of any seat;
#                            at craps, every bet but those for one roll
#   bet = skill              as that computer does in a tournament; at an open table, the minimum
#   never-outbet = yes       at least what `copy` looks at; at craps it matches the line, and puts
#                            the rest on the field
#   spots = field, hard 6    at craps, where its bet goes (else pass), and others that get the
#                            minimum; crapless has pass for don't pass; a late bet goes on the field
#   play = stand-on N        stands on a hard N or more
#   play = hit-below N       hits under N
#   play = copy              under 19, hits while it has fewer cards than the other player
#   play = guess N           takes a hidden card to be worth N
#   play = skill             leaves the move to its skill
#
# Against a dealer, only `stand-on` and `hit-below` without a time count. The times are:
#
#   leading                            it has the most chips or points
#   after-win, after-loss, after-tie   its last round, or at craps its last main bet, ended so
#   late                               the last N rounds or rolls, with `late = N`; at an open table,
#                                      the last N of every ten; in a match to points, at match point
#
# What each habit costs against cpu:perfect, who makes no use of it. The first two columns are
# points a round (give or take 0.02) from `felt sim blackjack [--hole] --rounds 10000`. The
# others are the tournaments that cpu:perfect wins (give or take 6 points) in `felt sim GAME
# --casino --tournament 12 --max 250 --rounds 300`, with 30 rolls at craps. All have `--players
# cpu:perfect,cpu:NAME --seed 1`.
#
#                open   hidden  blackjack  craps
#   ned          +0.22  +0.11   93%        59%
#   moss         +0.02  +0.03   64%        82%
#   dot          +0.02  +0.03   57%        76%
#   lark         +0.02  +0.06   86%        50%
#   sirocco      +0.02  +0.04   75%        75%
#   frost        +0.03  +0.01   56%        51%
#   quill        +0.08  +0.04   54%        67%
#   sterling     +0.02  +0.03   49%        20%
#   cpu:perfect   0      0      48%        21%
asset_files += files(
  'ned.txt', 'moss.txt', 'dot.txt', 'lark.txt', 'sirocco.txt', 'frost.txt', 'quill.txt',
  'sterling.txt',
)
