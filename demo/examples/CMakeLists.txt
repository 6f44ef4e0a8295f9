# The programs that the manual quotes. They use only the public headers.
pkg_check_modules(EXAMPLE_WINDOW REQUIRED IMPORTED_TARGET sdl2 opengl)

add_executable(hello hello.c)
target_link_libraries(hello PRIVATE Throng::throng)
add_executable(own_renderer own_renderer.c)
target_link_libraries(own_renderer PRIVATE Throng::throng PkgConfig::EXAMPLE_WINDOW)

throng_add_test(example_hello COMMAND hello LABELS unsanitized)
set_tests_properties(example_hello PROPERTIES PASS_REGULAR_EXPRESSION "^200 sardines")
throng_add_test(example_own_renderer LABELS unsanitized
  COMMAND xvfb-run --auto-servernum $<TARGET_FILE:own_renderer> own_renderer.bmp)
throng_add_test(example_quotes LABELS unsanitized
  COMMAND ${CMAKE_COMMAND} -P ${CMAKE_CURRENT_SOURCE_DIR}/quoted.cmake)

if(TARGET throng_replay)
  pkg_check_modules(ENET REQUIRED IMPORTED_TARGET libenet)
  add_executable(lockstep lockstep.c)
  target_link_libraries(lockstep PRIVATE Throng::replay PkgConfig::ENET)
  throng_add_test(example_lockstep LABELS unsanitized long
    COMMAND ${PROJECT_SOURCE_DIR}/tests/replay/test_lockstep.sh $<TARGET_FILE:lockstep>)
endif()
