#!/usr/bin/env bash
# A game fetches Throng from git and builds the core, where CMake can find no other package.
# shellcheck source=tests/package/outside.sh
source "$(dirname "$0")/outside.sh"

# A repository of its own, because the checkout may have changes or no history.
mkdir origin
cp -r "$checkout"/{CMakeLists.txt,cmake,engine,sim_kernels} origin
git=(git -C origin -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false)
quietly "${git[@]}" init --initial-branch main
quietly "${git[@]}" add .
quietly "${git[@]}" commit --message Throng

copy_game fetched
quietly cmake -S game -B out -G Ninja "-DTHRONG_URL=file://$scratch/origin" \
    -DCMAKE_DISABLE_FIND_PACKAGE_{PkgConfig,GLEW,OpenGL,PNG,meshoptimizer}=ON
quietly cmake --build out --parallel "$(nproc)"
wanted=$(greeting)
expect "$wanted" out/hello
expect "$wanted" out/hello_shared
expect 'libc.so.6 libm.so.6' needs out/hello
expect 'libc.so.6 libm.so.6' needs out/_deps/throng-build/engine/libthrong.so

ninja -C out -t deps >headers
grep -q /CL/cl.h headers || fail "the headers that the build read are not listed"
! grep -E '/include/(SDL2|GL|assimp|cglm)/' headers || fail "the core reads those headers"
grep -qx CMAKE_BUILD_TYPE:STRING= out/CMakeCache.txt || fail "Throng set the game's build type"
quietly cmake --install out --prefix "$scratch/shipped"
[[ ! -e shipped ]] || fail "Throng installs itself with the game"
