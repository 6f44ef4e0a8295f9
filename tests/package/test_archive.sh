#!/usr/bin/env bash
# Unpacks a CPack package, compares it with an install, and runs built-in scenes from it.
#   test_archive.sh BUILD TGZ|DEB SCENE...
# shellcheck source=tests/package/outside.sh
source "$(dirname "$0")/outside.sh"

quietly cpack --config "$build/CPackConfig.cmake" -G "$2" -B "$scratch/packed"
if [[ $2 == DEB ]]; then
    dpkg-deb --extract packed/*.deb root
    mv root/usr unpacked
    needed=$(dpkg-deb --field packed/*.deb Depends)
    [[ $needed == *libopencl1*libsdl2* ]] || fail "it depends only on $needed"
else
    mkdir unpacked
    tar -xf packed/*.tar.gz --strip-components 1 -C unpacked
fi

files_in() {
    (cd "$1" && find . | sort)
}

install_to installed
diff <(files_in installed) <(files_in unpacked) || fail "< is installed, and > is packed"

hash_from() {
    "$1/bin/throng" run "$2" --agents 200 --ticks 5 --json | grep -oP '"hash":\s*"\K\w+'
}

for scene in "$checkout"/assets/scenes/*.yaml; do
    quietly unpacked/bin/throng check "$(basename "$scene" .yaml)"
done
for scene in "${@:3}"; do
    wanted=$(hash_from "$build" "$scene")
    expect "$wanted" hash_from unpacked "$scene"
done
