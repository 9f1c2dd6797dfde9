# What each rival says, in up to 64 lines of `occasion = Words`. A rival without a file is
# silent.
#
#   hello                                 a match starts; the first rival at the table greets
#   won, lost, bust, blackjack, big-bet   it happens to the rival, or with `you-` in front to a person;
#                                         a big bet is a fifth of the starting chips or more
#   natural, seven-out                    anybody rolls one
#   ahead, behind                         the rival takes the lead, or loses it
#   last-round, out                       a tournament's last round is next; the rival is put out
#   champion, defeated, draw              the match ends
#   map-hello, map-beaten, map-won        on the Tour's map: before the rival's stop, after you win
#                                         there, and after you do not
#
# Add -dice, -cards, -chips, -tournament or -hidden, in that order, to keep a line for the tables
# where it is true: `lost-dice-chips`. A line starts with a capital, and must wrap into 3 rows of
# 19 columns in every language, or 2 rows of 45 on the map. The tests check the fit. Apart from
# the start, the last round, going out and the end, there is at most one remark in a round or in
# three rolls.
asset_files += files(
  'ned.txt', 'moss.txt', 'dot.txt', 'lark.txt', 'sirocco.txt', 'frost.txt',
  'quill.txt', 'sterling.txt',
)
