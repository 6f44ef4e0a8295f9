#!/usr/bin/env bash
# Opens scenes from the menu, by keys and by mouse.
# shellcheck source=tests/render/window/x_server.sh
source "$(dirname "$0")/x_server.sh"
start_x 820 500

open_viewer --agents 1500 --json
titled reef || fail "the default scene is not the reef"
eventually "the menu does not open" has panel 300 20 400 40
xdotool key Down Up Down Down Down Down Return
eventually "the keys do not open the fifth scene" titled fence
eventually "the menu stays open" lacks panel 300 20 400 40
xdotool key m
eventually "M does not open the menu" has panel 300 20 400 40
# The list has scrolled, and must be drawn back at its top before the click.
xdotool key Up Up Up Up m m Down
xdotool mousemove 200 115 click 1
eventually "a click does not open the first scene" titled reef
quit_viewer q
[[ $(field agents <result) == 1500 ]] || fail "the menu forgot --agents"
[[ $(field hash <result) == $(hash_of reef --agents 1500 --ticks "$(field ticks <result)") ]] ||
    fail "a scene from the menu is not the one that runs"

# A file that has gone bad is refused, and the open world plays on.
open_viewer pen.yaml --json 2>errors
echo "species: [" >pen.yaml
xdotool key m Return
eventually "the bad file is not reported" grep -q pen.yaml: errors
pause
quit_viewer q
[[ $(field agents <result) == 5 ]] || fail "the open world was lost"

# A million walkers are too many for a processor.
throng view crowd --size 160x100 --ticks 2 >result
agents=$(awk '$1 == "agents" { print $2 }' result)
((agents >= 2000 && agents < 1000000)) || fail "the crowd opened with $agents agents"
grep -q "^hash *$(hash_of crowd --agents "$agents" --ticks 2)" result ||
    fail "a fitted scene is not the scene at that size"
[[ $(throng view reef --size 160x100 --ticks 25 --json | field hash) == $(hash_of reef --ticks 25) ]] ||
    fail "a window that nobody touched changed the result"
