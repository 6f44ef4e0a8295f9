# What emerges in each built-in world. A program runs its quick cases, or with `long` its studies.
if(NOT TARGET throng_scene OR NOT TARGET throng_replay)
  return()
endif()

add_library(world_support STATIC support.c)
target_include_directories(world_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(world_support PUBLIC SCENES="${PROJECT_SOURCE_DIR}/assets/scenes/")
target_link_libraries(world_support PUBLIC replay_story throng_scene)

file(GLOB sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "support.c$")
foreach(source ${sources})
  cmake_path(GET source STEM name)
  throng_test_program(test_world_${name} SOURCES ${source} LIBRARIES world_support)
  throng_add_test(world_${name} COMMAND test_world_${name} LABELS long_sanitized)
  throng_add_test(world_${name}_long COMMAND test_world_${name} long LABELS long unsanitized)
endforeach()
target_link_libraries(test_world_city PRIVATE town_support)
# Each of these compiles kernels of its own.
set_tests_properties(world_anthill world_bats world_couzin world_leafcutters PROPERTIES LABELS long)
