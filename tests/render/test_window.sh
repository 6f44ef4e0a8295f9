#!/usr/bin/env bash
# Drives the real window with keys and clicks, on an X server of its own.
#   test_window.sh PROGRAM PART...      each PART is a file in window/
set -euo pipefail
program=$(realpath "$1")
parts=$(realpath "$(dirname "$0")/window")
export program parts
for part in "${@:2}"; do
    echo "$part"
    "$parts/$part.sh"
done
