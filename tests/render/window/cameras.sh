#!/usr/bin/env bash
# Moves the three cameras, and checks that looking changes no result.
# shellcheck source=tests/render/window/x_server.sh
source "$(dirname "$0")/x_server.sh"
start_x 320 200

open_viewer pen.yaml --json
xdotool mousemove 160 60 key h
eventually "the walkers are not shown" has blue 210 120 230 140
pause
paused=$(screen)
for gesture in "mousedown 3 mousemove 200 90 mouseup 3" "mousedown 2 mousemove 200 90 mouseup 2" \
    "click 4" "keydown Left" "keydown x" "key 2 keydown w" "key 2 mousedown 3 mousemove 200 60 mouseup 3"; do
    # shellcheck disable=SC2086 # a gesture is several words
    xdotool $gesture
    eventually "the camera ignores: $gesture" differs_from "$paused"
    xdotool keyup Left keyup x keyup w mousemove 160 60 key c
    eventually "C does not put the camera back after: $gesture" shows "$paused"
done

xdotool key 2 click 4 click 4
is_moving || differs_from "$paused" && fail "the wheel zooms a flying camera"
xdotool key 4 5 6 t mousemove 220 130 click 1 key 3 4 5 6
# From straight above, its head is in the middle with a shoulder to either side.
between_shoulders() { has blue 80 110 110 130 && has blue 205 60 235 80; }
eventually "the camera does not go to the followed walker" between_shoulders
xdotool key space
quit_viewer q
[[ $(field hash <result) == $(hash_of pen.yaml --ticks "$(field ticks <result)") ]] ||
    fail "looking changed the result"

# The walker sets off at once, and the camera must keep it in the middle.
echo '  - {do: go, to: [-5, 0, 4]}' >go
sed '/do: spawn/r go' pen.yaml >walk.yaml
open_viewer walk.yaml --follow 5 --set look.cameras.above.fov=0.5
xdotool key h
eventually "the camera does not leave the gate behind" lacks red 0 0 320 200
pause
eventually "the followed walker is not in the middle" has blue 150 90 170 110
quit_viewer q
