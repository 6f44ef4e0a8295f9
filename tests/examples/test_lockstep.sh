#!/usr/bin/env bash
# Plays the lockstep example between PoCL and rusticl: once fairly, and once with a cheat.
set -euo pipefail
lockstep=$1
scratch=$(mktemp -d)
trap 'jobs -p | xargs -r kill 2>/dev/null; rm -rf "$scratch"' EXIT

fail() {
    echo "$1" >&2
    tail "$scratch"/{host,join} >&2
    exit 1
}

# Both players must exit with the first argument. The second, if any, is the joiner's cheat.
play() {
    local host_code=0 join_code=0 port
    mkfifo "$scratch/pipe"
    "$lockstep" host 0 Portable >"$scratch/pipe" &
    {
        read -r _ _ _ port
        "$lockstep" join "$port" rusticl "${@:2}" >"$scratch/join" || join_code=$?
        cat >"$scratch/host"
    } <"$scratch/pipe"
    wait $! || host_code=$?
    rm "$scratch/pipe"
    [[ $host_code == "$1" && $join_code == "$1" ]] || fail "exit codes $host_code and $join_code"
    grep -q 'from Portable' "$scratch/host" || fail "the host was not on PoCL"
    grep -q 'from rusticl' "$scratch/join" || fail "the joiner was not on rusticl"
    [[ $(tail -1 "$scratch/host") == "$(tail -1 "$scratch/join")" ]] || fail "the verdicts differ"
}

play 0
grep -q '^in step: 1200 fish after 240 ticks' "$scratch/host" || fail "the game was not played"
play 1 103
grep -qx 'desync at tick 103' "$scratch/host" || fail "the cheat was not placed at its tick"
