#!/usr/bin/env bash
# Moves about in a replay, and opens replays that have something amiss.
# shellcheck source=tests/render/window/x_server.sh
source "$(dirname "$0")/x_server.sh"
start_x 820 500
go_to() {
    xdotool "${@:2}"
    eventually "${*:2} does not lead to tick $1" titled "paused at tick $1"
}

echo '  - {tick: 200, do: go, to: [-5, 0, 4]}' >go
sed '/do: spawn/r go' pen.yaml >walk.yaml
throng run walk.yaml --ticks 660 --keyframes 100 --record walk.replay >/dev/null
rm walk.yaml pen.yaml

open_viewer walk.replay --json --save stopped.save
pause
go_to 660 key End
eventually "the walkers have not left for their goal" lacks blue 400 280 600 370
go_to 659 key comma
go_to 359 key j
go_to 0 key Home
go_to 300 key l
go_to 301 key period
go_to 100 mousemove 180 429 click 1
eventually "the walkers are not back at their start" has blue 540 305 580 345
go_to 500 mousedown 1 mousemove 300 429 mousemove 580 200 mouseup 1
lacks amber 100 384 720 408 || fail "a sound replay has a warning"

xdotool click 1 click 3 key f g e
go_to 660 key equal equal equal space
xdotool key minus minus minus minus minus minus space
eventually "space does not play it again from the start" titled walk.replay
pause
(($(paused_tick) < 660)) || fail "it did not go back to play again"
go_to 330 mousemove 410 429 click 1
quit_viewer q
expected=$(hash_of walk.replay --ticks 330)
[[ $(field hash <result) == "$expected" ]] || fail "seeking or orders changed the replay"
[[ $(hash_of stopped.save --ticks 0) == "$expected" ]] || fail "the save is not of where it stopped"
[[ $(throng view walk.replay --ticks 330 --size 64x40 --screenshot at.png --json | field hash) == "$expected" ]] ||
    fail "a picture of the replay is of another world"

# is_warned FILE COLOUR WORDS
is_warned() {
    open_viewer "$1" 2>errors
    xdotool key equal equal equal
    eventually "$1 does not play to its end" is_paused
    has "$2" 100 384 720 408 || fail "the window does not say that $1 $3"
    quit_viewer q
    grep -q "$3" errors || fail "the terminal does not say that $1 $3"
}
forge_replay=$(dirname "${program:?}")/forge_replay
head -c -40 walk.replay >short.replay
"$forge_replay" walk.replay other.replay rules
"$forge_replay" walk.replay wrong.replay 250
is_warned short.replay amber "is cut short"
is_warned other.replay amber "was recorded under rules"
is_warned wrong.replay red "left its recording at tick 250"
