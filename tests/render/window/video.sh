#!/usr/bin/env bash
# Exports frames from the window.
# shellcheck source=tests/render/window/x_server.sh
source "$(dirname "$0")/x_server.sh"
start_x 320 200
mkdir throng-frames-1

open_viewer pen.yaml --fps 20 --json
pause
tick=$(paused_tick)
xdotool key v space
eventually "no frames are exported" test -f throng-frames-2/000012.png
xdotool key space v
eventually "space does not pause" is_paused
quit_viewer q
frames=(throng-frames-2/*)
[[ ${frames[-1]} == $(printf 'throng-frames-2/%06d.png' ${#frames[@]}) ]] || fail "frames are missing"
[[ $(od -An -tu1 -j16 -N8 "${frames[0]}" | xargs) == "0 0 1 64 0 0 0 200" ]] ||
    fail "a frame is not 320 by 200"
# A few frames at each end may be of the pause.
played=$(($(field ticks <result) - tick))
((played % 3 == 0 && played <= 3 * ${#frames[@]} && played >= 3 * (${#frames[@]} - 8))) ||
    fail "${#frames[@]} frames at 20 a second took $played ticks"
