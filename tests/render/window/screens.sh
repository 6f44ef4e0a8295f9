#!/usr/bin/env bash
# Resizes the window, on a screen of twice the usual density.
# shellcheck source=tests/render/window/x_server.sh
source "$(dirname "$0")/x_server.sh"
start_x 1640 1000 192

open_viewer pen.yaml --size 410x250
xdotool search --name Throng: windowmove 0 0
pause
eventually "the panels do not shrink to fit a small window" has panel 100 10 120 20
lacks panel 130 10 400 20 || fail "the panels are too large for a small window"

xdotool search --name Throng: windowsize 1640 1000
eventually "the picture does not fill the larger window" has blue 1080 610 1160 690
eventually "the panels are not twice their size" has panel 470 40 490 60
lacks panel 510 40 1600 60 || fail "the panels are more than twice their size"
xdotool mousemove 1120 650 click 1
eventually "a click misses its walker in the larger window" has panel 1200 40 1300 60
tick=$(($(paused_tick) + 1))
xdotool mousemove 354 938 click 1
eventually "a click misses its button in the larger window" titled "paused at tick $tick"
quit_viewer q
