felt(6)

# NAME

felt - craps and blackjack for the terminal, at their true odds

# SYNOPSIS

*felt* [_options_]++
*felt craps* [*--casino*] [_options_]++
*felt blackjack* [*--casino*] [_options_]++
*felt tour* [_options_]++
*felt daily* [*--date* _date_] [_options_]++
*felt rivals*++
*felt resume* [_file_]++
*felt replay* [_file_]++
*felt lesson* [_name_]++
*felt drill* [*strategy*|*count*|*indexes*|*payouts*] [_options_]++
*felt stats*++
*felt odds* *craps*|*blackjack* [*--casino*] [_options_]++
*felt sim* *craps*|*blackjack* [*--casino*] [_options_]++
*felt systems* [*--game* _game_] [_name_]++
*felt completions* *bash*|*zsh*|*fish*

# DESCRIPTION

*felt* opens a lobby with four tables: craps, head-to-head blackjack, and a casino table of each,
played for chips. The chips are play money. It needs a terminal of 80x24; anywhere else it plays in
lines of text.

This page is a summary. The player's guide is _@MANUAL@/docs/guide.md_.

*tour* plays a run of eight stops against the rivals, whom *rivals* lists. It has three lives, and losing a
stop costs one only if you made a mistake in it. *daily* plays the day's table, which is the same for
everyone; *--date* practises an earlier day's.

Every move is saved. *resume* goes on with the latest game or with _file_, *replay* shows either again,
and *stats* gives lifetime results. *odds* prints exact figures, *sim* simulates, *systems* lists the betting
systems for craps and blackjack or prints one, and *completions* prints a shell's completions.

*lesson* lists the lessons, or takes one at the table. *drill* shows your progress, or asks
questions on blackjack strategy, counting or craps payouts. *drill indexes* asks for the play at a
count near one of the top 18 indexes, or *--top*.

# KEYS

The arrows and Enter do everything, and each action's hotkey is on screen: *r* rolls, *e* deals, *h*
hits, *s* stands, *d* doubles, *p* splits, *u* surrenders and *i* insures. *c* calls the coach, *l*
shows the log, *?* teaches the table's game and lists its keys, and *q* leaves. Head to head, the
seats also have hit and stand keys of their own: *d* and *f*, and *j* and *k*.

At casino craps */* opens a line for calls such as "66 inside", and *k* a menu of usual bets. There
the arrows move over the layout, *[* and *]* go from number to number, *f* to the
field, and Tab to the props and the hops. Pointing at a spot explains it, a click adds a chip, and a
right click takes one off.

# OPTIONS

*--help*, *--version*
	After a command, *--help* lists its options with their ranges and defaults.

*--players* _names_
	The seats, as Ann,Bo. *cpu*, *cpu:easy*, *cpu:normal* and *cpu:perfect* seat the computer.
	A seat that would look like another, or like the dealer, is shown with its number: P1 Dealer.

*--seed* _n_
	The same seed and moves give the same game.

*--rounds* _n_|*deck*|*endless*
	The length of a match, or of a simulation.

*--first-to* _n_|*off*
	Head to head, the first to _n_ points wins. Under ten cards, the deck is shuffled again.
	At a table it cannot be given with *--rounds*.

*--play-off*
	At classic craps, a match that ends level goes on until somebody wins.

*--hole*
	Head to head, each first card stays face down.

*--rng* *xoshiro*|*libc*
	The generator at classic craps.

*--dice* _rolls_, *--cards* _cards_
	These come first, as 34,66 or AS,TD,K,5.

*--save* _file_, *--no-save*
	Save in a new _file_, or not at all.

*--plain*, *--json*
	Line mode: one command a line in, and sentences or JSON out.

*--csv*
	With *odds*, *sim* or *stats*, print the main table for a spreadsheet, with a header row. Money is in
	cents. It cannot be given with *--json*.

## The screen

*--speed* *off*|*fast*|*normal*|*slow*
	The pace of the animation and of the computer.

*--coach* *off*|*always*|*mistakes*
	When to show what each move is worth.

*--theme* *felt*|*terminal*|*contrast*|*four-color*
	The colours.

*--language* *auto*|*en*|*zh*
	English or Simplified Chinese. *auto* follows *LANGUAGE*, *LC_ALL*, *LC_MESSAGES* and *LANG*.

*--ascii*
	Draw with ASCII only. This mends doubled borders, on a terminal whose ambiguous characters are
	two columns wide.

*--no-color*, *--no-mouse*
	Do without each.

*--assets* _dir_
	Art templates that override the built-in ones.

## Casino tables

*--bankroll* _dollars_, *--min* _dollars_, *--max* _dollars_
	Each seat's chips ($1,000), and the limits ($5 to $5,000).

*--tournament* _n_|*off*
	Play _n_ rounds or rolls, up to 1,000, with two seats or more and no rebuy. The most chips wins,
	and level leaders play up to five more. At blackjack the seats bet in turn from the button. At
	craps each needs a line bet on a come-out, and on the last three rolls they bet in turn, the
	leader first, and say *done*.

*--odds* *1*|*2*|*3*|*345*|*5*|*10*|*20*|*100*, *--field* *2*|*3*
	At craps, the odds allowed, and what a 12 pays in the field.

*--crapless*
	At craps, 2, 3, 11 and 12 are points too. There is no don't, lay or fire bet.

*--commission* *win*|*up-front*, *--whole-dollars*
	At craps, when buy and lay bets pay their 5%, and whether winnings and commissions are
	rounded down to the dollar.

*--strategy* _names_
	The computers' betting systems, or those that *sim* compares: names from *felt systems*,
	or paths. At the table, *y* lets one bet for you.

*--decks* _1..8_, *--soft17* *stand*|*hit*, *--payout* *3:2*|*6:5*|*1:1*
	At blackjack, the shoe (6), the dealer's move on soft 17, and what a natural pays.

*--no-das*, *--no-surrender*, *--split-hands* _2..4_, *--penetration* _0..90_
	No double after a split; no surrender; the most hands (4); the share dealt before a shuffle (75).

*--side-bet* *off*|*pairs*|*21+3*
	Offer a side bet, which *side* _amount_ sets and *side 0* removes. *odds* gives its
	house edge. It does not go with *--tournament*, *sim* or *drill*.

*--double* *any*|*9-11*|*10-11*, *--resplit-aces*, *--hit-split-aces*
	The hard totals that may double, and what split aces may do.

*--no-peek*, *--early-surrender*
	The dealer has no hole card; a surrender costs half even against a natural.

*--rules* *vegas-strip*|*downtown*|*atlantic-city*|*european*|*single-deck*|*standard*
	A set of blackjack rules, which later options change. The first three are the online games of
	those names; real tables on the Strip often pay 6:5.

*--counting* _name_|_tags_
	The count: *hi-lo*, *ko*, *hi-opt-1*, *hi-opt-2*, *zen*, *omega-2*, *halves*, or ten tags for A, 2 to 9
	and T, in wholes or halves from -10 to 10.

*--no-count*
	Hide the coach's count of the cards. At the table *v* does that, and *k* checks your own.

*--no-remarks*
	The rivals play in silence.

## drill

*--dealing* *singles*|*pairs*|*rounds*, *--pace* _n_
	How the count drill shows its cards, and how many a minute (45).

## odds

*--hand* _ranks_, *--against* _ranks_, *--seen* _ranks_, *--stood*
	Your cards, the other side's, any others that are out, and whether the opponent has stood.
	A hand may be a total, as 16 or 'soft 18'. *--seen* alone gives the chart for that shoe.

*--indexes*
	The counts at which plays change. With *sim*, play them; at the table, be graded on them.

*--top* _n_
	Keep only the _n_ indexes that earn most, for *odds*, *sim* and the drill.

*--removal*
	The effect of removing each card, and the count's betting and insurance correlations.

## sim

*--rolls* _n_, *--threads* _n_
	The length at casino craps, and the threads to use.

*--trips* _k_, *--bet* _dollars_
	Play _k_ separate visits from *--bankroll*, with this base bet.

*--tournament* _n_, *--players* _names_
	Play *--rounds* tournaments (10,000) among these computers, and give each one's share of the wins.

*--ramp* _bets_
	Count cards, and bet so many base bets at a true count of 1 or less, 2, 3 and so on.
	Pairs, as -1:0,0:1,2:4 or '0:$10,2:$40', give base bets or dollars from each count up. The first
	also covers lower counts, and 0 sits the round out.

*--spread* _least_-_most_
	Find the ramp within those base bets that has the highest SCORE, as 1-12, or 0-12 to sit out.

*--risk* _percent_
	Give the bankroll needed for that risk of ruin.

*--hourly* _n_
	The rounds (80) or rolls (100) in an hour.

*--dice-file* _file_, *--shooters* _n_, *--sweep* _name_=_a_.._b_
	Play recorded rolls; end a trip at the last seven-out; try each start of a variable.

*--win-goal* _dollars_, *--loss-limit* _dollars_
	End a trip that is this far ahead, or behind.

# FILES

_$XDG_CONFIG_HOME/felt/config_
	Lines of *name = value*, with the long options' names. *key-hit = j* rebinds a key.

_$XDG_CONFIG_HOME/felt/systems/_
	Your own betting systems, as _name_.txt.

_$XDG_STATE_HOME/felt/_
	Saved games, statistics, progress, runs of the Tour, and what the lobby remembers of each table.

# ENVIRONMENT

*NO_COLOR* turns colour off, unless the settings or *--color* turn it on. A locale
that is not UTF-8 gives ASCII.

# EXIT STATUS

0 on success, 1 when something fails at run time, and 2 for a wrong call.

# SEE ALSO

The full manual is in _@MANUAL@_. Its README.md lists the pages: the guide, the rules, the keys, JSON,
the files and their limits, betting systems and counting.
