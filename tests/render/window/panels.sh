#!/usr/bin/env bash
# Works the toolbar, the overlays and the help.
# shellcheck source=tests/render/window/x_server.sh
source "$(dirname "$0")/x_server.sh"
start_x 820 500
press() { xdotool mousemove "$1" 469 click 1 mousemove 410 20; }

open_viewer pen.yaml --json
eventually "the walkers are not shown" has blue 200 280 320 340
press 145
eventually "the pause button does nothing" is_paused
tick=$(($(paused_tick) + 1))
press 177
eventually "the step button does nothing" titled "paused at tick $tick"
has yellow 300 200 500 440 && fail "a click on a button reached the ground"

press 530
eventually "the walls are not shown" has yellow 300 240 500 260
has panel 600 20 800 40 || fail "the walls have no legend"
xdotool key 5
eventually "the walls stay" lacks yellow 300 240 500 260
press 590
eventually "the density is not shown" has purple 275 318 285 335
xdotool key 6
eventually "the density stays" lacks purple 275 318 285 335
xdotool mousemove 660 400 click 3 key 4 space
eventually "the flow is not shown" has cyan 300 380 500 420

press 655
eventually "the timings are not shown" has panel 20 200 60 220
xdotool key F1
eventually "the help is not shown" has panel 300 100 500 120
xdotool mousemove 410 20 click 1
eventually "a click does not close the help" lacks panel 300 100 500 120
quit_viewer q
