# Cross-compiles the core for 64-bit Windows:
#   cmake -S . -B build-windows -DCMAKE_TOOLCHAIN_FILE=cmake/mingw-w64.cmake \
#         -DTHRONG_REPLAYS=OFF -DTHRONG_SCENES=OFF -DTHRONG_RENDER=OFF \
#         -DTHRONG_DEMO=OFF -DTHRONG_TESTS=OFF
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

# The host's OpenCL and xxHash headers suit any system. The rest of its include folder does not.
set(portable_headers ${CMAKE_BINARY_DIR}/portable-headers)
file(MAKE_DIRECTORY ${portable_headers})
foreach(name CL xxhash.h)
  file(CREATE_LINK /usr/include/${name} ${portable_headers}/${name} SYMBOLIC)
endforeach()
set(CMAKE_C_STANDARD_INCLUDE_DIRECTORIES ${portable_headers})
