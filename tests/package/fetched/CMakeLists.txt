cmake_minimum_required(VERSION 3.20)
project(Game LANGUAGES C)

foreach(part REPLAYS SCENES RENDER)
  set(THRONG_${part} OFF)
endforeach()
include(FetchContent)
FetchContent_Declare(throng GIT_REPOSITORY ${THRONG_URL} GIT_TAG main)
FetchContent_MakeAvailable(throng)

add_executable(hello hello.c)
target_link_libraries(hello PRIVATE Throng::throng)
add_executable(hello_shared hello.c)
target_link_libraries(hello_shared PRIVATE Throng::throng_shared)
