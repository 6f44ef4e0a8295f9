#!/usr/bin/env bash
# Exports frames from the window, which also shows the speed exactly.
# shellcheck source=tests/render/window/x_server.sh
source "$(dirname "$0")/x_server.sh"
start_x 320 200
mkdir throng-frames-1
# With several threads, two drawings of one moment differ, so a pause must not be drawn again.
export LP_NUM_THREADS=4

# export_at FOLDER TICKS_A_FRAME KEY...
export_at() {
    local tick frames pictures
    tick=$(paused_tick)
    xdotool key "${@:3}" v
    eventually "no frames are exported" test -f "$1/000001.png"
    frames=("$1"/*.png)
    xdotool key space
    eventually "space does not play" titled reef
    eventually "the export stops" test -f "$(printf '%s/%06d.png' "$1" $((${#frames[@]} + 8)))"
    pause
    xdotool key v
    eventually "V does not end the export" grep -q "frames to $1" errors
    frames=("$1"/*)
    grep -q "exported ${#frames[@]} frames to $1" errors || fail "frames are missing from $1"
    [[ $(od -An -tu1 -j16 -N8 "${frames[0]}" | xargs) == "0 0 1 64 0 0 0 200" ]] ||
        fail "a frame is not 320 by 200"
    # Those of a pause are all alike.
    pictures=$(cksum "${frames[@]}" | cut -d' ' -f1 | uniq | wc -l)
    (($(paused_tick) - tick == $2 * (pictures - 1))) ||
        fail "$pictures pictures went from tick $tick to $(paused_tick), not by $2"
}

open_viewer reef --agents 1500 --fps 15 2>errors
pause
export_at throng-frames-2 8 equal
export_at throng-frames-3 1 minus minus minus
export_at throng-frames-4 4 0
quit_viewer q
