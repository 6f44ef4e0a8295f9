#!/usr/bin/env bash
# The computer must win the herding game, or a player's keys and mouse must roll its ball.
#   test_herding.sh PROGRAM computer|player
program=$1 parts=$(realpath "$(dirname "$0")/../render/window")
# shellcheck source=tests/render/window/x_server.sh
source "$parts/x_server.sh"

start_x 960 540
if [[ $2 == computer ]]; then
    "$program" half-time.ppm | tee result
    grep -q '^All 24 sheep penned in ' result || fail "the game was not won"
    test -s half-time.ppm || fail "there is no picture"
    exit
fi

"$program" &
game=$!
eventually "the game did not start" xdotool search --onlyvisible --name 'Herding: . of 24' windowfocus
lacks ball 800 440 960 500 || fail "the ball is in the corner already"
xdotool keydown Right keydown Down keydown space
eventually "the arrows do not roll the ball" has ball 800 440 960 500
xdotool keyup Right keyup Down keyup space mousemove 220 250 mousedown 1
eventually "the mouse does not roll the ball" has ball 205 235 235 260
xdotool mouseup 1 key Escape
wait $game || fail "the game did not end cleanly"
