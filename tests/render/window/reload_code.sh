#!/usr/bin/env bash
# Breaks and mends a species' OpenCL C while the window runs it.
# shellcheck source=tests/render/window/x_server.sh
source "$(dirname "$0")/x_server.sh"
start_x 820 500
write_code() { printf 'void call(throng_self *me) {\n    %s\n}\n' "$1" >call.cl; }

cat >pond.yaml <<'SCENE'
world: {max: [10, 10, 10]}
species: {fish: {code: {file: call.cl, function: call}}}
commands: [{do: spawn, count: 20}]
SCENE
write_code 'throng_raise(me, THRONG_SIGNAL_before);'
open_viewer pond.yaml --json --record pond.replay 2>errors
eventually "the world does not run" is_moving

write_code 'throng_set_speed(me, undeclared);'
eventually "the compiler's error is not shown" has red 250 20 260 40
grep -q 'call.cl:2:.*undeclared' errors || fail "the error does not give the file and line"
eventually "the old world does not run on" is_moving
[[ ! -e pond-2.replay ]] || fail "a failed reload began a recording"

write_code 'throng_raise(me, THRONG_SIGNAL_after);'
eventually "the mended code is not loaded" grep -q 'recording to pond-2.replay' errors
eventually "the error stays" lacks red 250 20 260 40
pause
xdotool key period
quit_viewer q
(($(field after <result) > 0)) || fail "the new code did not run"
