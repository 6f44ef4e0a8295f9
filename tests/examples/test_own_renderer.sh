#!/usr/bin/env bash
# The example's own shader must find the agents in Throng's buffer, all over the picture.
program=$1 parts=$(realpath "$(dirname "$0")/../render/window")
# shellcheck source=tests/render/window/x_server.sh
source "$parts/x_server.sh"

start_x 640 640
"$program" flock.ppm
tail -c $((640 * 640 * 3)) flock.ppm | od -An -v -tu1 -w3 | awk '
    $1 > 190 { lit[int((NR - 1) / (640 * 320))]++; lit[2 + int((NR - 1) % 640 / 320)]++ }
    END { for (i = 0; i < 4; i++) if (lit[i] < 500 || lit[i] > 60000) exit 1 }' ||
    fail "a half of the picture has no fish, or little else"
