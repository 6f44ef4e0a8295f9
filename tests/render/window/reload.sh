#!/usr/bin/env bash
# Edits a scene and the files that it names while the window shows it.
# shellcheck source=tests/render/window/x_server.sh
source "$(dirname "$0")/x_server.sh"
start_x 820 500

reloads=0
has_reloaded() { (($(grep -c '^throng: reloaded' errors) == reloads)); }
expect_reload() {
    reloads=$((reloads + 1))
    eventually "$1 does not reload" has_reloaded
}
# expect_fault WHAT MESSAGE
expect_fault() {
    eventually "$1 is not reported" grep -q "$2" errors
    eventually "$1 is not shown" has red 250 20 260 40
    has_reloaded || fail "$1 was loaded"
}
expect_mended() {
    expect_reload "$1"
    eventually "the error stays after $1" lacks red 250 20 260 40
}
with_walkers() { sed "s/at: \[\[.*\]\]/count: $1, box: [-4, 1, 4, 3]/" first.yaml; }
plays_back() {
    [[ $(throng run "$1" --json 2>warnings | field agents) == "$2" && ! -s warnings ]] &&
        throng verify "$1" >/dev/null
}

cp pen.yaml first.yaml
echo "someone else's" >play-3.replay
open_viewer pen.yaml --json --record play.replay --save last.save 2>errors
eventually "the walkers are not shown" has blue 200 280 320 340

# The ways in which editors save.
with_walkers 6 >draft && mv draft pen.yaml
expect_reload "a rename"
{ sleep 0.3 && with_walkers 7; } >pen.yaml
expect_reload "a file that was emptied first"
rm pen.yaml && sleep 0.3 && with_walkers 8 >pen.yaml
expect_reload "a file that was deleted first"
grep -q 'pen.yaml:' errors && fail "a save in progress was taken for a fault"

sed -i 's/climb_speed/climb_sped/' pen.yaml
expect_fault "a misspelt key" '^pen.yaml:10: .*climb_sped'
pause
tick=$(paused_tick)
xdotool key period
eventually "the old world does not run on" titled "not reloaded, paused at tick $((tick + 1))"
cp first.yaml pen.yaml
expect_mended "a correction"
eventually "the pause is not kept" titled "pen.yaml, paused at tick 1"
xdotool key q
wait "$viewer" || fail "the viewer did not end cleanly"

grep -q 'recording to play-6.replay$' errors || fail "the new recording is not named"
[[ $(<play-3.replay) == "someone else's" ]] || fail "an older file was replaced"
for recording in play:5 play-2:6 play-4:7 play-5:8 play-6:5; do
    plays_back "${recording%:*}.replay" "${recording#*:}" ||
        fail "${recording%:*}.replay is not a whole recording of its own world"
done
[[ $(hash_of last.save --ticks 0) == $(hash_of pen.yaml --ticks 1) ]] ||
    fail "the save is not of the last world"

reloads=0
open_viewer pen.yaml --camera above 2>errors
eventually "the walkers are not shown" has blue 200 280 320 340
pause
xdotool key r
expect_reload "the key"
xdotool key h mousemove 410 100 click --repeat 3 5
eventually "the wheel does not zoom" lacks blue 190 280 240 340
sed -i 's/#0000ff/#ffff00/; s/above:/over:/' pen.yaml
expect_reload "a change of look"
eventually "the new look is not shown" has yellow 250 270 310 310
lacks yellow 190 280 240 340 || fail "the camera is not kept"

# Files that only a failed load named, which show even with the panels hidden.
mkdir parts
sed -i 's|^world:|&\n  map: parts/yard.map|' pen.yaml
expect_fault "a missing map" 'parts/yard.map'
printf 'type octile\nheight 2\nwidth 2\nmap\n..\n..\n' >parts/yard.map
expect_mended "a map that has appeared"
sed -i '$s/../.@/' parts/yard.map
expect_reload "a changed map"
sed -i 's|moves: walk|&, model: parts/guard.glb|' pen.yaml
echo junk >parts/guard.glb
expect_fault "a bad model" '^throng: pen.yaml:11: .*guard.glb'
cp "${parts:?}"/../../../assets/models/person.glb parts/guard.glb
expect_mended "a mended model"

rm pen.yaml
expect_fault "a scene that has gone for good" 'pen.yaml: cannot be read'
quit_viewer q
