#!/usr/bin/env bash
# What an installed Throng shows to a game: its headers, symbols, sonames and dependencies.
#   test_surface.sh BUILD SOVERSION LIBRARY_FOLDER
# shellcheck source=tests/package/outside.sh
source "$(dirname "$0")/outside.sh"
soversion=$2 libraries=prefix/$3

install_to prefix
strict=(-Iprefix/include -Wall -Wextra -pedantic-errors -Werror)
for header in prefix/include/throng/*.h; do
    printf '#include <throng/%s>\n' "${header##*/}"{,} | tee -a every.h >"${header##*/}.c"
done
cc -std=c99 "${strict[@]}" -fsyntax-only ./*.h.c
c++ -std=c++11 "${strict[@]}" -fsyntax-only -x c++ ./*.h.c

symbols() {
    nm --defined-only --format=just-symbols "$@" | sort
}

sed -nE 's/^function (\w+).*/\1/p' "$checkout/engine/abi.txt" | sort >described
symbols --dynamic "$libraries"/*.so | diff described - || fail "< is described, and > is exported"
! symbols --extern-only "$libraries"/*.a | grep -vE '^(throng|tg)_' || fail "those lack a prefix"

# This links only if every function has C linkage.
{ cat every.h && echo 'void (*all[])() = {' && sed 's/.*/(void (*)())&,/' described &&
    echo '}; int main() { return !all[0]; }'; } >every.cpp
c++ -std=c++20 "${strict[@]}" every.cpp "$libraries"/*.so -o every

expect "$(echo libthrong{,_render,_scene}.so."$soversion")" \
    eval "needs every | grep -o 'libthrong\S*' | LC_ALL=C sort | xargs"
expect 'libc.so.6 libm.so.6 libzstd.so.1' needs "$libraries/libthrong.so"

# A second copy of the simulation would have tables of its own, and crash on the core's worlds.
for part in render scene; do
    symbols "$libraries/libthrong_$part.so" >held
    grep -qx tg_alloc held || fail "libthrong_$part.so lists no private symbols"
    ! grep -E '^tg_(opencl|device|kernel)_' held || fail "libthrong_$part.so has copies of those"
done
