#!/bin/sh
# Holds the source to the layers of docs/architecture.md.
set -eu
cd "$1"
faults=0

forbid() { # WHY PATTERN FOLDER...
    why=$1 pattern=$2
    shift 2
    for folder in "$@"; do
        [ -d "src/$folder" ] || { echo "no folder src/$folder" && exit 1; }
        if grep -rnE "$pattern" "src/$folder" "include/felt/$folder"; then
            echo "^ $folder: $why"
            faults=1
        fi
    done
}

may_use() { # FOLDER OTHERS
    if grep -rnE '#include "(felt|tui|\.\.)/' "src/$1" "include/felt/$1" |
        grep -vE "\"(felt/($1|$2)|$1)/"; then
        echo "^ $1 may use only: $2"
        faults=1
    fi
}

may_use base base
may_use game base
may_use craps 'base|game'
may_use blackjack 'base|game'
may_use art 'base|game'
may_use table 'base|game|craps|blackjack'
may_use options 'base|game|table'
may_use odds 'base|game|craps|blackjack|options'
may_use sim 'base|game|craps|blackjack|table|options'
may_use store 'base|game|table|options'
may_use line 'base|game|table|options|store'
may_use tui 'base|game|craps|blackjack|art|table|options|store'

forbid 'only the screen uses curses' 'curses(_api)?\.h' base game craps blackjack art table options \
    odds sim store line cli
forbid 'rules know no files, clock or random numbers' \
    '(unistd|fcntl|time|pthread|rng|reader|console)\.h|\b(s?rand|f?open|f?printf|getenv)\(' \
    game craps blackjack
forbid 'rules have no mutable globals' '^ *static ([^c(]|c[^o(]|co[^n(])[^(]*[=;]' game craps blackjack
exit "$faults"
