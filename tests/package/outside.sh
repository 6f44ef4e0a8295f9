# shellcheck shell=bash
# Sourced by the tests that use Throng as a game would. Their first argument is the build folder,
# and they work in a scratch folder outside the checkout.
set -euo pipefail
build=$1
checkout=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
    echo "$*" >&2
    exit 1
}

quietly() {
    local output
    output=$("$@" 2>&1) || fail "$* failed:"$'\n'"$output"
}

# expect TEXT COMMAND...
expect() {
    local output
    output=$("${@:2}") || fail "${*:2} failed"
    [[ $output == "$1" ]] || fail "${*:2} printed \"$output\", not \"$1\""
}

# The names of the shared libraries that a file asks for, on one line.
needs() {
    objdump -p "$1" | awk '$1 == "NEEDED" { print $2 }' | sort | xargs
}

# Copies one of the games beside this file, with hello.c.
copy_game() {
    cp -r "$checkout/tests/package/$1" game
    cp "$checkout/demo/examples/hello.c" game
}

# The tree is moved, so that nothing can depend on where it was installed.
install_to() {
    quietly cmake --install "$build" --prefix "$scratch/staged"
    mv staged "$1"
}

# What every other way of building or calling hello must print.
greeting() {
    "$build/bin/hello"
}
