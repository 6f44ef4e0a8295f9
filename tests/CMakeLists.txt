pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
# The system's Python is the one that its packages are for.
find_program(THRONG_PYTHON python3 HINTS /usr/bin REQUIRED DOC "A Python with jsonschema and PyYAML")

# AddressSanitizer finds the C++ runtime only at start-up, and drivers throw exceptions later.
add_library(sanitizer_support OBJECT sanitizer_support.c)
target_compile_definitions(sanitizer_support PRIVATE
  LEAK_SUPPRESSIONS="${CMAKE_CURRENT_SOURCE_DIR}/leaks.supp")
target_link_libraries(sanitizer_support INTERFACE -Wl,--no-as-needed stdc++)
if(THRONG_SANITIZE AND TARGET throng_program)
  target_link_libraries(throng_program PRIVATE sanitizer_support)
endif()

# throng_test_program(NAME SOURCES ... [LIBRARIES ...]) builds a cmocka program that may include
# the engine's private headers.
function(throng_test_program name)
  cmake_parse_arguments(ARG "" "" "SOURCES;LIBRARIES" ${ARGN})
  add_executable(${name} ${ARG_SOURCES})
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/engine)
  target_link_libraries(${name} PRIVATE ${ARG_LIBRARIES} throng PkgConfig::CMOCKA m)
  if(THRONG_SANITIZE)
    target_link_libraries(${name} PRIVATE sanitizer_support)
  endif()
endfunction()

# throng_add_test(NAME COMMAND ... [ENVIRONMENT ...] [LABELS ...]) registers a test. The label
# `long` keeps one out of the quick run, and `unsanitized` out of the sanitizer build's run.
function(throng_add_test name)
  cmake_parse_arguments(ARG "" "" "COMMAND;ENVIRONMENT;LABELS" ${ARGN})
  add_test(NAME ${name} COMMAND ${ARG_COMMAND})
  set(environment RUSTICL_ENABLE=llvmpipe ${ARG_ENVIRONMENT})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}" LABELS "${ARG_LABELS}")
endfunction()

foreach(part compute interop sim replay validation scene worlds behaviour render town trees particles fields program code bench package)
  add_subdirectory(${part})
endforeach()
