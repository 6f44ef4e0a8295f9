#!/usr/bin/env bash
# Cuts a cottage open, gives orders on each storey, rings its alarm, and follows a day in it.
# shellcheck source=tests/render/window/x_server.sh
source "$(dirname "$0")/x_server.sh"
cp "$parts/cottage.yaml" .
start_x 820 500
# The picture has 25 pixels to a metre, and the table is at its middle.
bed=(410 340 440 360) street=(170 60 650 200) panel=(600 20 800 40)
in_bed() { has blue "${bed[@]}"; }
# A later key shows that a click has been dealt with.
ignores_click() {
    xdotool mousemove "$1" "$2" click 1 key t
    eventually "the timings are not shown" has panel 20 200 60 220
    has panel "${panel[@]}" && fail "$3"
    xdotool key t
    eventually "the timings stay" lacks panel 20 200 60 220
}
plays_to() {
    xdotool key space
    eventually "space does not play" titled cottage.yaml
    sleep 2
    pause
    (($(paused_tick) >= $1))
}
came_to() {
    awk -F, -v x="$1" -v y="$2" -v z="$3" '
        NR > 1 && ($6 - x) ^ 2 + ($7 - y) ^ 2 + ($8 - z) ^ 2 < 1 { found = 1 }
        END { exit !found }' town.csv
}

open_viewer cottage.yaml --json --record town.replay --set clock.day_length=86400
eventually "the toolbar is not shown" has panel 100 460 200 480
in_bed && fail "the sleeper shows through the roof"
ignores_click 430 350 "a click picks somebody under a roof"
xdotool key 8
eventually "8 does not take the roof off" in_bed
xdotool key bracketleft
eventually "[ does not cut the upper storey away" lacks blue "${bed[@]}"
ignores_click 430 350 "a click picks somebody above the cut"
xdotool mousemove 539 469 click 1
eventually "the button does not put the storey back" in_bed
xdotool key 7
eventually "7 does not put the roof back" lacks blue "${bed[@]}"
xdotool key 7
eventually "7 does not return to the cut" in_bed
xdotool mousemove 451 350 click 1
eventually "a click on a sleeper's feet does not pick it" has panel "${panel[@]}"
xdotool key Escape

pause
xdotool key equal equal equal equal mousemove 400 330 mousedown 1 mousemove 470 375 mouseup 1
xdotool mousemove 470 225 click 3
eventually "the goal is not shown" has yellow 445 200 495 250
eventually "time stands still" plays_to $(($(paused_tick) + 900))
xdotool key 8 mousemove 480 385 click 3
eventually "the goal is not shown downstairs" has yellow 455 380 505 410
eventually "time stands still" plays_to $(($(paused_tick) + 1800))
quit_viewer q
throng run town.replay --trace town.csv --every 5 >/dev/null
came_to 6.4 3 1 || fail "a click does not send the selection to the storey in view"
came_to 6.9 0 7.5 || fail "a click does not send it downstairs"
[[ $(hash_of town.replay) == $(field hash <result) ]] || fail "the recording lacks the orders"

open_viewer cottage.yaml --json --cut 4.2 --set clock.day_length=86400
eventually "--cut does not take the roof off" in_bed
xdotool key equal equal mousemove 480 220 key b
eventually "B does not empty the building" has blue "${street[@]}"
xdotool key b
eventually "B does not stop the alarm" in_bed
quit_viewer q

# It gets up after 15 s, which is time enough to pause.
open_viewer cottage.yaml --json --set clock.start=2026-06-21T08:54 --set clock.day_length=3600 \
    --set look.cameras.above.fov=0.6
pause
xdotool key n
first_row=(584 260 680 275) second_row=(584 279 680 294) middle=(385 215 435 285)
eventually "N does not follow the sleeper indoors" has blue "${middle[@]}"
eventually "its schedule does not mark sleep" has accent "${second_row[@]}"
has accent "${first_row[@]}" && fail "its schedule marks breakfast too soon"
xdotool key equal equal equal equal equal
eventually "time stands still" plays_to 2400
eventually "its schedule does not come to breakfast" has accent "${first_row[@]}"
eventually "the cut does not follow it downstairs" has blue "${middle[@]}"
quit_viewer q
[[ $(field hash <result) == $(hash_of cottage.yaml --set clock.start=2026-06-21T08:54 \
    --set clock.day_length=3600 --ticks "$(field ticks <result)") ]] || fail "looking changed the result"

throng view pen.yaml --cut 2 --screenshot none.png 2>errors && fail "--cut is taken with no town"
grep -q "no buildings" errors || fail "--cut is refused for no clear reason"
