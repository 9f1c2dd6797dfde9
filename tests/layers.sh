#!/bin/sh
# Holds the source to the layers of docs/architecture.md.
set -eu
cd "$1"
faults=0

# From the bottom up. Each may use only those before it, so there can be no circle.
layers='base report game art table systems craps blackjack registry options sim store session
        learn tour statistics line tui/kit tui/table tui/craps tui/blackjack tui/screens tui cli'

files_of() { # LAYER
    if [ "$1" = tui ]; then
        find src/tui include/felt/tui -maxdepth 1 -name '*.[ch]'
    else
        find src include/felt -name '*.[ch]' \( -path "src/$1/*" -o -path "include/felt/$1/*" \)
    fi
}

forbid() { # WHY PATTERN LAYER...
    why=$1 pattern=$2
    shift 2
    for part in "$@"; do
        [ -n "$(files_of "$part")" ] || { echo "no files in $part" && exit 1; }
        if files_of "$part" | xargs grep -HnE "$pattern"; then
            echo "^ $part: $why"
            faults=1
        fi
    done
}

for folder in src/*/ src/tui/*/; do
    folder=${folder#src/}
    echo "embed $layers" | tr ' ' '\n' | grep -qx "${folder%/}" ||
        { echo "src/$folder is in no layer" && faults=1; }
done

above=$layers
for layer in $layers; do
    above=${above#*"$layer"}
    for higher in $above; do
        pattern="#include \"(felt/)?$higher/"
        [ "$higher" != tui ] || pattern='#include "felt/tui/'
        forbid "may not use $higher" "$pattern" "$layer"
    done
    forbid 'headers are named from the top' '#include "\.\./' "$layer"
done

shared='base report game art table systems registry options sim store statistics session learn tour line
        tui/kit tui/table tui/screens tui cli'
# shellcheck disable=SC2086 # One word for each layer.
forbid 'knows no game' '#include "(felt/|tui/)?(craps|blackjack)/|Hi-Lo|TRAIT_CARDS \| TRAIT_CHIPS' $shared
forbid 'one game knows no other' '#include "(felt|tui)/craps/' blackjack tui/blackjack
forbid 'the kit knows no stored game' '#include "felt/(table|store|session)/' tui/kit
forbid 'the session is the only door' 'felt/table/table\.h|\bsession->' line tui/table \
    tui/craps tui/blackjack tui/screens tui cli
forbid 'only the kit uses curses' 'curses(_api)?\.h' base game art table craps blackjack registry \
    options sim store session line tui/table tui/craps tui/blackjack tui/screens tui cli
forbid 'rules know no files, clock or random numbers' \
    '(unistd|fcntl|time|pthread|rng|chance|reader|console)\.h|\b(s?rand|f?open|f?printf|getenv)\(' \
    craps/rules blackjack/rules
forbid 'games have no mutable globals' '^ *static ([^c(]|c[^o(]|co[^n(])[^(]*[=;]' game craps blackjack
exit "$faults"
