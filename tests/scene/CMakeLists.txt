if(NOT TARGET throng_scene)
  return()
endif()
find_package(PNG REQUIRED)

throng_test_program(test_scene LIBRARIES throng_scene PNG::PNG SOURCES
  main.c support.c test_clock.c test_commands.c test_faults.c test_ground.c test_loading.c
  test_maps.c test_scaling.c test_scenery.c test_tiled.c test_town.c test_town_generator.c)
target_compile_definitions(test_scene PRIVATE MANUAL="${PROJECT_SOURCE_DIR}/docs/scenes.md"
                           CITY="${PROJECT_SOURCE_DIR}/assets/scenes/city.yaml")
foreach(topic clock commands faults ground loading maps scaling scenery tiled town town_generator)
  throng_add_test(scene_${topic} COMMAND test_scene ${topic})
endforeach()
# It compiles a walkers' program that no other quick test uses.
set_tests_properties(scene_ground PROPERTIES LABELS long)

throng_test_program(test_tutorial SOURCES tutorial.c LIBRARIES world_support)
throng_add_test(scene_tutorial COMMAND test_tutorial LABELS long unsanitized)

if(TARGET throng_program)
  set(hold_schema ${THRONG_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/test_schema.py
                  $<TARGET_FILE:throng_program>)
  throng_add_test(scene_schema COMMAND ${hold_schema} Format LABELS unsanitized)
  throng_add_test(scene_schema_long COMMAND ${hold_schema} StrayKeys LABELS long unsanitized)
endif()
