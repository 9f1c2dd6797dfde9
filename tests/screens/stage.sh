# shellcheck shell=sh
# What scenes and transcripts call to set the stage, in an empty home.

setting() { # LINE...
    [ -d .config/felt ] || mkdir -p .config/felt
    printf '%s\n' "$@" >>.config/felt/config
}

# Games and results with fixed dates. Players recur in them, so that their figures must be merged.
with_history() {
    mkdir -p .local
    cp -R "$FELT_SOURCE/tests/data/format-1/state" .local/
    cp "$FELT_SOURCE"/tests/screens/results/* .local/state/felt/results/
    # Back to 2020, so that no screen depends on whether a date is of this year.
    sed -i 's/^played = 1790/played = 1600/; s/^played = 1798/played = 1608/' .local/state/felt/results/*
}

# Plays the moves, parted by ';', into the file `game`. A refused one would leave a scene showing
# something other than it says.
prepare() { # MOVES ARGUMENT...
    moves=$1
    shift
    echo "$moves" | tr ';' '\n' | felt "$@" --seed 7 --save game --json >replies || exit
    ! grep '"ok": false' replies || exit
}

# The harness watches the shell's own process, so felt must take its place.
start() { # ARGUMENT...
    exec felt "$@"
}

new() { # ARGUMENT...
    start "$@" --seed 7
}

after() { # MOVES ARGUMENT...
    prepare "$@"
    start resume game
}

talk() { # ARGUMENT...
    new "$@" --plain
}

# The point is 6, and the next roll wins some bets, loses others and moves two.
every_main_bet() {
    after 'bet pass 10;bet dont-pass 5;roll;bet odds 25;bet dont-odds 12
        bet come 10;roll;bet come-odds 4 20;bet dont-come 15;roll;bet dont-come-odds 9 30
        bet place 5 10;bet place 8 12;bet buy 10 20;bet lay 5 30;bet lay 4 40
        bet come 5;bet dont-come 5;bet field 5' craps --casino --dice 24,13,45,32
}

every_other_bet() {
    after 'bet fire 1;bet small 2;bet tall 3;bet all 4;roll;roll;roll
        bet hard 4 1;bet hard 6 2;bet hard 8 3;bet hard 10 4;bet big 6 5;bet big 8 6
        bet any-seven 7;bet any-craps 8;bet ce 10;bet two 9;bet twelve 11;bet horn 12
        bet three 13;bet eleven 14;bet world 15;bet hop 23 1;bet hop 44 2;bet hop 56 3' \
        craps --casino --dice 13,22,45,56
}

lesson() { # ARGUMENT...
    exec felt lesson --speed off "$@"
}

drill() { # ARGUMENT...
    exec felt drill --speed off "$@"
}

# Ann's second run of the Tour, in its tenth attempt. Her best won six stops, unless this is better.
with_run() { # STARS LIVES [OVER]
    mkdir -p .local/state/felt/tour .local/state/felt/games
    printf '%s\n' 'felt-tour 1' 'run = 2' 'id = staged' "lives = $2" 'attempts = 9' "stars = $1" \
        "over = ${3:-no}" 'best-stops = 6' 'best-stars = 13' 'best-attempts = 9' \
        'most-stars = 3 2 2 2 2 2' end >.local/state/felt/tour/ann.e6f79d19051ffcb8
}

# Makes a prepared game the attempt that this run has in play, and resumes it.
at_stop() { # STOP MOVES ARGUMENT...
    stop=$1
    shift
    prepare "$@"
    sed "s/^id = .*/id = staged-10\\
challenge = tour $stop/" game >.local/state/felt/games/staged-10.felt
    start resume .local/state/felt/games/staged-10.felt
}

# One hand from the end of the first stop. Ann has the first and third cards.
last_hand_with_ned() { # LIVES CARDS
    with_run '' "$1"
    at_stop back-room deal blackjack --players Ann,cpu:ned --first-to 1 --cards "$2"
}
