#!/usr/bin/env bash
# Pauses, steps and turns the reef, and startles its fish.
# shellcheck source=tests/render/window/x_server.sh
source "$(dirname "$0")/x_server.sh"
start_x 320 200
scene=(reef --agents 1500)
# Far agents blend in the order that GL's work groups list them, which only one thread repeats.
export LP_NUM_THREADS=1

open_viewer "${scene[@]}" --json
xdotool mousemove 160 100 key h
pause
paused=$(screen)
is_moving && fail "a paused picture moves"
xdotool key h
eventually "H does not show the panels" has panel 0 0 100 20
xdotool key h
eventually "H does not hide the panels" shows "$paused"

xdotool mousedown 1 mousemove 220 110 mouseup 1 mousemove 160 100
eventually "a drag does not turn the camera" differs_from "$paused"
xdotool key c c c c
eventually "C does not come round to the first camera" shows "$paused"

tick=$(($(paused_tick) + 3))
xdotool click 3 key period period period
eventually "three steps are not three ticks" titled "paused at tick $tick"
quit_viewer q
[[ $(field ticks <result) == "$tick" ]] || fail "the world ran on after a step"
unstartled=$(hash_of "${scene[@]}" --ticks "$tick")
[[ $unstartled && $(field hash <result) != "$unstartled" ]] || fail "a right click startles nothing"
