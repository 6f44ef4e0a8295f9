if(NOT TARGET throng_program)
  return()
endif()

throng_test_program(test_particles SOURCES main.c agents.c births.c motion.c state.c support.c
                    LIBRARIES replay_story throng_scene)
throng_add_test(particles COMMAND test_particles LABELS long_sanitized)
throng_add_test(particles_study COMMAND test_particles study_* LABELS long)
throng_add_test(particles_races
                COMMAND oclgrind --data-races --check-api $<TARGET_FILE:test_particles> races_*
                ENVIRONMENT THRONG_TEST_DEVICE=Oclgrind LABELS unsanitized long)
set_tests_properties(particles_races PROPERTIES
                     FAIL_REGULAR_EXPRESSION "Kernel:;Oclgrind - ;OCLGRIND")

throng_test_program(test_particles_drawn SOURCES drawing.c ../render/test_guest_state.c
                    LIBRARIES render_studio)
throng_add_test(particles_drawn COMMAND test_particles_drawn LABELS long)
throng_add_test(particles_drawn_3.3 COMMAND test_particles_drawn LABELS long
                ENVIRONMENT MESA_GL_VERSION_OVERRIDE=3.3)
