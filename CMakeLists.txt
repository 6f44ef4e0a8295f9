cmake_minimum_required(VERSION 3.20)
project(Throng VERSION 0.1.0 LANGUAGES C)

# A game that adds this folder gets the libraries alone, and keeps its own build settings.
string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" standalone)

option(THRONG_SCENES "Build the scene reader (libyaml, libpng, cJSON, zlib, zstd, Nettle)" ON)
option(THRONG_REPLAYS "Build saves, recordings and rollback (zstd)" ON)
option(THRONG_RENDER "Build the renderer (GLEW, cglm, Assimp, meshoptimizer, stb, cJSON)" ON)
option(THRONG_DEMO "Build the throng program (SDL2)" ${standalone})
option(THRONG_TESTS "Build the tests (cmocka)" ${standalone})
option(THRONG_WERROR "Treat compiler warnings as errors" OFF)
option(THRONG_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)

if(standalone AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
if(standalone)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Host arithmetic feeds the simulation, so it must not be fused differently by each compiler.
add_compile_options(-Wall -Wextra -Wshadow -ffp-contract=off
                    $<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes>)
if(THRONG_WERROR)
  add_compile_options(-Werror)
endif()
if(THRONG_SANITIZE)
  add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

find_package(PkgConfig)
include(cmake/Embed.cmake)

add_subdirectory(engine)
if(THRONG_DEMO)
  add_subdirectory(demo)
endif()
if(THRONG_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(examples)
endif()
