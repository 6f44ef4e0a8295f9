if(NOT TARGET throng_program)
  return()
endif()
find_package(GLEW REQUIRED)
find_package(OpenGL REQUIRED)
find_package(PNG REQUIRED)

add_library(render_studio STATIC studio.c ${PROJECT_SOURCE_DIR}/demo/view/window.c)
target_include_directories(render_studio PRIVATE ${PROJECT_SOURCE_DIR}/demo)
target_compile_definitions(render_studio PUBLIC GLEW_NO_GLU)
target_link_libraries(render_studio PUBLIC
  throng_render throng_scene GLEW::GLEW OpenGL::GL PkgConfig::SDL2 PkgConfig::CMOCKA)

throng_test_program(test_render_draw SOURCES test_draw.c LIBRARIES render_studio)
throng_test_program(test_render_walkers SOURCES test_walkers.c LIBRARIES render_studio)
throng_test_program(test_render_world SOURCES test_world.c LIBRARIES render_studio)
throng_test_program(test_render_guest SOURCES test_guest.c test_guest_state.c
                    LIBRARIES render_studio)
throng_test_program(test_render_look SOURCES test_look.c LIBRARIES throng_scene)
throng_test_program(test_render_framing SOURCES test_framing.c LIBRARIES throng_scene m)
throng_test_program(test_render_overlays SOURCES test_overlays.c LIBRARIES render_studio)
throng_test_program(test_render_view SOURCES test_view.c LIBRARIES program_launch PNG::PNG)

throng_add_test(render_draw COMMAND test_render_draw LABELS long)
throng_add_test(render_walkers COMMAND test_render_walkers LABELS long)
foreach(topic world guest)
  throng_add_test(render_${topic} COMMAND test_render_${topic} LABELS long_sanitized)
  throng_add_test(render_${topic}_long COMMAND test_render_${topic} long LABELS long)
endforeach()
set_tests_properties(render_world PROPERTIES LABELS long)
# Mesa then offers nothing newer than GL 3.3, with or without the old fixed pipeline.
foreach(version 3.3 3.3COMPAT)
  throng_add_test(render_guest_${version} COMMAND test_render_guest long LABELS long
                  ENVIRONMENT MESA_GL_VERSION_OVERRIDE=${version})
endforeach()
throng_test_program(test_render_raster SOURCES test_raster.c LIBRARIES render_studio)
target_compile_definitions(test_render_raster PRIVATE SCENES="${PROJECT_SOURCE_DIR}/assets/scenes/")
throng_add_test(render_raster COMMAND test_render_raster LABELS long unsanitized)
throng_add_test(render_guest_compute COMMAND test_render_guest LABELS long
                ENVIRONMENT THRONG_TEST_RASTER=compute)
throng_add_test(render_guest_compute_long COMMAND test_render_guest long LABELS long unsanitized
                ENVIRONMENT THRONG_TEST_RASTER=compute)
throng_test_program(test_render_town SOURCES test_town.c LIBRARIES render_studio)
throng_add_test(render_town COMMAND test_render_town)
throng_add_test(render_town_long COMMAND test_render_town long LABELS long)
throng_add_test(render_look COMMAND test_render_look)
throng_add_test(render_framing COMMAND test_render_framing)
throng_add_test(render_overlays COMMAND test_render_overlays LABELS long)
throng_add_test(render_view COMMAND test_render_view a_picture_* LABELS unsanitized)
throng_add_test(render_view_long COMMAND test_render_view LABELS long)
throng_test_program(forge_replay SOURCES window/forge_replay.c LIBRARIES throng_replay)
set(drive_window ${CMAKE_CURRENT_SOURCE_DIR}/test_window.sh $<TARGET_FILE:throng_program>)
throng_add_test(render_window COMMAND ${drive_window} basics orders LABELS long)
throng_add_test(render_window_in_full COMMAND ${drive_window} cameras panels menu video screens
                replays LABELS long unsanitized)
throng_add_test(render_window_reload COMMAND ${drive_window} reload reload_code
                LABELS long)
throng_add_test(render_window_town COMMAND ${drive_window} town LABELS long unsanitized)
# It then finds the walkers' kernels compiled.
set_tests_properties(render_window PROPERTIES DEPENDS render_walkers)

pkg_check_modules(MODELS REQUIRED IMPORTED_TARGET assimp stb)
pkg_check_modules(CGLM REQUIRED IMPORTED_TARGET cglm)
add_library(render_workshop STATIC workshop.c)
target_link_libraries(render_workshop PUBLIC program_launch PkgConfig::MODELS)
throng_test_program(test_render_model_files SOURCES test_model_files.c
                    LIBRARIES render_workshop render_studio PkgConfig::CGLM)
target_compile_definitions(test_render_model_files PRIVATE
                           CAST="${PROJECT_SOURCE_DIR}/assets/models/")
throng_test_program(test_render_models SOURCES test_models.c LIBRARIES render_workshop render_studio)
throng_test_program(test_render_bench SOURCES test_bench.c LIBRARIES program_launch)
throng_add_test(render_bench COMMAND test_render_bench LABELS long)
throng_add_test(render_model_files COMMAND test_render_model_files LABELS long_sanitized)
throng_add_test(render_model_files_long COMMAND test_render_model_files long LABELS long)
throng_add_test(render_models COMMAND test_render_models LABELS long)
throng_add_test(render_models_long COMMAND test_render_models long LABELS long)
set_tests_properties(render_models PROPERTIES DEPENDS render_walkers)

find_package(Python3 3.10 REQUIRED)
throng_add_test(render_cast LABELS unsanitized long
  COMMAND ${Python3_EXECUTABLE} ${CMAKE_CURRENT_SOURCE_DIR}/test_cast.py)
throng_test_program(test_render_poses SOURCES test_poses.c LIBRARIES render_studio)
target_compile_definitions(test_render_poses PRIVATE
                           COTTAGE="${CMAKE_CURRENT_SOURCE_DIR}/window/cottage.yaml")
throng_add_test(render_poses COMMAND test_render_poses LABELS long)
throng_test_program(test_render_climbs SOURCES test_cast_climbs.c LIBRARIES render_studio)
throng_add_test(render_climbs COMMAND test_render_climbs LABELS long_sanitized)
throng_add_test(render_climbs_long COMMAND test_render_climbs long LABELS long)

pkg_check_modules(ERFA REQUIRED IMPORTED_TARGET erfa)
set(THRONG_STAR_CATALOGUE /usr/share/xplanet/stars/BSC CACHE FILEPATH "Xplanet's stars, for tests")
throng_test_program(test_render_sky SOURCES test_sky.c ephemeris.c
                    LIBRARIES render_studio PkgConfig::ERFA PkgConfig::CGLM)
target_compile_definitions(test_render_sky PRIVATE CATALOGUE="${THRONG_STAR_CATALOGUE}")
throng_add_test(render_sky COMMAND test_render_sky LABELS long_sanitized)
throng_add_test(render_sky_long COMMAND test_render_sky long LABELS long)
