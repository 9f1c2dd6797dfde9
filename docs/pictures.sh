#!/usr/bin/env bash
# Remakes the manual's recording and pictures, by playing felt in a real terminal. It is sakura,
# which leaves no seams between block characters.
# It needs these Debian packages: xvfb sakura tmux imagemagick gifsicle fonts-dejavu-core
set -euo pipefail
cd "$(dirname "$0")/.."

for program in Xvfb sakura tmux convert gifsicle; do
    command -v "$program" >/dev/null || { echo "$program is missing: see the top of $0" >&2 && exit 1; }
done
./run --version >/dev/null

work=$(mktemp -d)
pictures=docs/pictures
export LC_ALL=C.UTF-8 HOME=$work PATH=$PWD/.build/play:$PATH
unset XDG_CONFIG_HOME XDG_STATE_HOME NO_COLOR
mkdir -p "$pictures"

Xvfb -nocursor -displayfd 3 -fbdir "$work" -screen 0 1200x800x24 3>"$work/display" 2>/dev/null &
server=$!
pane() { tmux -u -S "$work/socket" -f "$work/tmux.conf" "$@"; }
trap 'pane kill-server; kill "$server"; wait; rm -rf "$work"' EXIT
until [[ -s $work/display ]]; do sleep 0.1; done
DISPLAY=:$(<"$work/display")
export DISPLAY

printf 'set -g status off\nset -g default-terminal tmux-256color\n' >"$work/tmux.conf"
pane new-session -d -x 130 -y 38 'sleep 600'
NO_AT_BRIDGE=1 sakura -c 130 -r 38 -f 'DejaVu Sans Mono 9' \
    -x "tmux -u -S $work/socket attach" >/dev/null 2>&1 &
sleep 3

open() { # ARGUMENTS...
    pane respawn-pane -k "felt $* --no-save"
    sleep 0.5
}

press() { # KEY...
    for key in "$@"; do
        pane send-keys "$key"
        sleep 0.2
    done
}

picture() { # NAME
    convert "xwd:$work/Xvfb_screen0" -trim +repage -colors 250 -strip "$pictures/$1.png"
}

frame=1000
film() { # FRAMES, of about 5/100 s each
    for ((i = 0; i < $1; i++)); do
        cp "$work/Xvfb_screen0" "$work/$((frame++)).xwd"
        sleep 0.035
    done
}

act() { # KEY FRAMES
    pane send-keys "$1"
    film "$2"
}

open
picture lobby
open blackjack --players Ann,Bo --seed 7 --speed off --first-to 2 --cards K,9,6,8,Q,10,K,5,9,6,7,J,9,Q,4,K
press e d e f j f e f j f
sleep 1
picture recap
open blackjack --players Ann,Bo --seed 7 --speed off --cards K,9,Q,8,10,K,6,5,9,J,A,Q,4,7,3
press e f k e j d e d
picture blackjack
open craps --players Ann,Bo,cpu --seed 7 --speed off
press p p p p p p p r
picture craps
open blackjack --casino --tournament 12 --players Ann,cpu:moss,cpu:lark --seed 7 --speed off --coach always --cards 9,K,A,5,2,Q,7,J
press 4 4 3 Enter
picture casino-blackjack
open craps --casino --players Ann,cpu:sirocco --seed 7 --speed off --dice 33,45,22
press 3 Enter r o / "64 across" Enter r / "come 25" Enter r
picture casino-craps
open tour --players Ann
press Right Right Right
picture tour
open lesson odds --speed off
press Enter r Enter
picture lesson

open tour --players Ann
film 24
act Right 30
open blackjack --players Ann,cpu:moss --seed 7 --first-to 3 --cards A,K,5,6,5,Q
film 10
act e 50
act h 100
open craps --casino --players Ann,cpu:sirocco --seed 7 --dice 24,33
press 3 Enter
film 6
act r 56
act o 12
act r 70
# One at a time, since all of them together are more than ImageMagick may hold.
area=$(convert "$work/1000.xwd" -format '%@' info:)
for still in "$work"/*.xwd; do
    convert "$still" -crop "$area" +repage +dither "$still.gif"
done
gifsicle -O3 --colors 256 --delay 5 --loopcount "$work"/*.xwd.gif -o "$pictures/play.gif"
ls -l "$pictures"
