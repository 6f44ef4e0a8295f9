#!/usr/bin/env bash
# Builds and runs games against an installed Throng, static and shared, by CMake and pkg-config.
#   test_installed.sh BUILD VERSION LIBRARY_FOLDER
# shellcheck source=tests/package/outside.sh
source "$(dirname "$0")/outside.sh"
version=$2 prefix=$scratch/prefix libraries=$scratch/prefix/$3

install_to "$prefix"
! grep -rIlF -e "$checkout/" -e "$scratch" "$prefix" || fail "those files name a folder of the build"
copy_game installed
hello=$(greeting)
hash=$("$prefix/bin/throng" run game/tank.yaml --ticks 10 --json | grep -oP '"hash":\s*"\K\w+')

# check_games FOLDER IS_SHARED
check_games() {
    expect "$hello" "$1/hello"
    expect "$version $hash" "$1/every_part"
    [[ $(needs "$1/hello" | grep -c libthrong) == "$2" ]] || fail "$1 needs $(needs "$1/hello")"
}

configure() {
    cmake -S game -B "$1" -G Ninja "-DCMAKE_PREFIX_PATH=$prefix" "-DVERSION=$version" "${@:2}"
}

# refused WORDS OPTION...
refused() {
    ! configure out "${@:2}" &>refusal || fail "${*:2} was accepted"
    tr -s '\n ' ' ' <refusal | grep -qF "$1" || fail "$(cat refusal)"
}

for is_shared in 0 1; do
    quietly configure out -DBUILD_SHARED_LIBS=$is_shared
    quietly cmake --build out
    check_games out $is_shared
done
no_glew=-DCMAKE_DISABLE_FIND_PACKAGE_GLEW=ON
quietly configure out $no_glew -DBUILD_SHARED_LIBS=ON
refused 'static Throng::render needs' $no_glew -DBUILD_SHARED_LIBS=OFF
quietly configure out $no_glew -DPARTS=
refused 'without the component "sound"' -DPARTS=sound
refused 'compatible with requested version "99"' -DPARTS= -DVERSION=99

# compile FOLDER [OPTION]
compile() {
    mkdir "$1"
    read -ra flags <<<"$(pkg-config --cflags --libs "${@:2}" throng)"
    cc game/hello.c "${flags[@]}" -o "$1/hello"
    read -ra flags <<<"$(pkg-config --cflags --libs "${@:2}" throng-{replay,scene,render})"
    cc game/every_part.c "${flags[@]}" -o "$1/every_part"
}

export PKG_CONFIG_PATH=$libraries/pkgconfig
expect "$version" pkg-config --modversion throng
compile shared
LD_LIBRARY_PATH=$libraries check_games shared 1
rm "$libraries"/*.so*
compile static --static
check_games static 0
