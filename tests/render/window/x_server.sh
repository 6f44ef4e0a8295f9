# shellcheck shell=bash
# What the parts of test_window.sh share: an X server in a scratch folder, and ways to look at it.
set -euo pipefail
scratch=$(mktemp -d)
trap 'jobs -p | xargs -r kill; wait; rm -rf "$scratch"' EXIT
cd "$scratch"
cp "${parts:?}/pen.yaml" .

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# eventually WHAT COMMAND...
eventually() {
    local deadline=$((SECONDS + 120))
    until "${@:2}"; do
        ((SECONDS < deadline)) || fail "$1"
        sleep 0.05
    done
}

# start_x WIDTH HEIGHT [DOTS_AN_INCH]
start_x() {
    width=$1 height=$2
    # Through RandR, Xvfb says that its screen has no size. Without -r, a key whose release is
    # delayed would repeat.
    Xvfb -displayfd 3 -screen 0 "$1x$2x24" -dpi "${3:-96}" ${3:+-extension RANDR} -fbdir . \
        -r -nolisten tcp -noreset 3>display 2>xvfb.log &
    eventually "the X server did not start" test -s display
    DISPLAY=:$(<display)
    export DISPLAY
}

throng() { "${program:?}" "$@" --device Portable; }
field() { sed -n "s/.*\"$1\":\"\?\([0-9a-f]*\).*/\1/p"; }
hash_of() { throng run "$@" --json | field hash; }

title() { xdotool search --onlyvisible --name Throng getwindowname 2>/dev/null; }
titled() { [[ $(title) == *"$1" ]]; }
is_paused() { [[ $(title) == *paused* ]]; }
paused_tick() { title | sed 's/.* //'; }

# Opens a window that fills the screen. Its result goes to the file `result`.
open_viewer() {
    "$program" view --device Portable --size "${width}x$height" "$@" >result &
    viewer=$!
    eventually "no window opened" xdotool search --onlyvisible --name Throng: windowfocus
}

# quit_viewer KEY
quit_viewer() {
    xdotool key "$1"
    wait "$viewer" || fail "the viewer did not end cleanly"
}

pause() {
    xdotool key space
    eventually "space does not pause" is_paused
}

screen() { cksum <Xvfb_screen0; }
differs_from() { [[ $(screen) != "$1" ]]; }
shows() { [[ $(screen) == "$1" ]]; }

is_moving() {
    local before
    before=$(screen)
    sleep 0.3
    differs_from "$before"
}

# has COLOUR X0 Y0 X1 Y1: whether any pixel in a rectangle is of a colour.
has() {
    local skip=$(($(wc -c <Xvfb_screen0) - width * (height - $3) * 4))
    od -An -v -tu1 -w4 -j "$skip" -N $((width * ($5 - $3) * 4)) Xvfb_screen0 |
        awk -v colour="$1" -v x0="$2" -v x1="$4" -v width="$width" '
            (NR - 1) % width < x0 || (NR - 1) % width >= x1 { next }
            { b = $1; g = $2; r = $3 }
            colour == "blue" && b > g + 50 && b > r + 50 && g < 130 { found = 1 }
            colour == "white" && b > 225 && g > 225 && r > 225 { found = 1 }
            colour == "yellow" && b < 90 && g > 190 && r > 225 { found = 1 }
            colour == "pink" && b > 150 && g < 110 && r > 225 { found = 1 }
            colour == "red" && b < 110 && g < 110 && r > 225 { found = 1 }
            colour == "amber" && b < 110 && g > 150 && g < 200 && r > 200 { found = 1 }
            colour == "ball" && b < 50 && g > 70 && r > g + 80 { found = 1 }
            colour == "cyan" && b > 180 && g > 180 && r < 160 { found = 1 }
            colour == "purple" && b > g + 20 && r > g + 10 { found = 1 }
            colour == "accent" && b > 225 && g > 170 && g < 210 && r < 110 { found = 1 }
            colour == "panel" && b < 45 && g < 45 && r < 45 && b > 20 { found = 1 }
            END { exit !found }'
}
lacks() { ! has "$@"; }
