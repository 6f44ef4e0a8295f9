if(NOT TARGET throng_scene)
  return()
endif()
find_package(PNG REQUIRED)

throng_test_program(test_scene LIBRARIES throng_scene PNG::PNG SOURCES
  main.c support.c test_clock.c test_commands.c test_faults.c test_ground.c test_loading.c
  test_maps.c test_scaling.c test_scenery.c test_tiled.c)
target_compile_definitions(test_scene PRIVATE MANUAL="${PROJECT_SOURCE_DIR}/docs/scenes.md")
foreach(topic clock commands faults ground loading maps scaling scenery tiled)
  throng_add_test(scene_${topic} COMMAND test_scene ${topic})
endforeach()
