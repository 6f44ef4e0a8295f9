#!/usr/bin/env bash
# The stored ABI and the C# binding match the headers, and a change to those would be noticed.
#   test_api.sh BUILD PYTHON
# shellcheck source=tests/package/outside.sh
source "$(dirname "$0")/outside.sh"

mkdir engine
cp -r "$checkout"/{scripts,bindings} .
cp -r "$checkout"/engine/{include,abi.txt} engine
check=("$2" scripts/record-api --check)
"${check[@]}"

# noticed WORDS EDIT
noticed() {
    sed "$2" "$checkout/engine/include/throng/base.h" >engine/include/throng/base.h
    ! "${check[@]}" &>verdict || fail "$2 went unnoticed"
    grep -qF "$1" verdict || fail "$(cat verdict)"
}

noticed 'only adds to the ABI' 's/^const char \*throng_version(void);/& int32_t throng_new(void);/'
noticed 'breaks the ABI' 's/double x, y, z;/double x, z, y;/'
