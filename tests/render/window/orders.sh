#!/usr/bin/env bash
# Selects walkers and sends them over a fence and through a gate, inspects one, and records it all.
# shellcheck source=tests/render/window/x_server.sh
source "$(dirname "$0")/x_server.sh"
start_x 320 200

open_viewer pen.yaml --json --record orders.replay --save end.save
xdotool mousemove 60 105 key h
eventually "H does not hide the panels" lacks panel 0 0 100 20
eventually "the walkers are not shown" has blue 60 105 140 150

xdotool mousedown 1 mousemove 140 150
eventually "the dragged box is not shown" has white 138 120 143 130
xdotool mouseup 1 mousemove 100 35 click 1
eventually "the goal is not shown" has yellow 60 0 140 70
has white 134 120 146 130 || fail "the selection's outline is not shown"
has blue 0 0 320 90 && fail "walkers crossed a fence without being told to climb"

xdotool key f
eventually "the goal does not change colour" has pink 60 0 140 70
eventually "F does not take the selection over the fence" lacks blue 0 90 160 200
for x in 180 220; do
    has blue $((x - 10)) 120 $((x + 10)) 140 || fail "a walker outside the box obeyed"
done

xdotool mousemove 180 130 click 1 key h
eventually "a click on a walker does not inspect it" has panel 240 6 310 20
has pink 60 0 140 70 || fail "a click on a walker gave an order"
xdotool key Escape
eventually "Escape does not end the inspection" lacks panel 240 6 310 20

xdotool key h g e mousemove 250 35 click 3
eventually "the others do not go through the gate" lacks blue 0 100 320 200
quit_viewer Escape
[[ $(field agents <result) == 5 ]] || fail "walkers were lost"
ended=$(field hash <result)
throng verify orders.replay >/dev/null || fail "the recording does not verify"
[[ $(hash_of orders.replay) == "$ended" ]] || fail "the recording lacks the orders"
[[ $(throng view end.save --ticks 0 --size 64x40 --screenshot end.png --json | field hash) == "$ended" ]] ||
    fail "the save is not of the end"
