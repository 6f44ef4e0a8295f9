if(NOT TARGET throng_replay OR NOT TARGET throng_scene)
  return()
endif()

throng_test_program(test_fields SOURCES main.c support.c claims.c description.c lasting.c updates.c
                    LIBRARIES replay_story throng_scene)
throng_add_test(fields COMMAND test_fields LABELS long_sanitized)
throng_add_test(fields_long COMMAND test_fields long LABELS long)
throng_add_test(fields_races COMMAND oclgrind --data-races --check-api $<TARGET_FILE:test_fields> races
                ENVIRONMENT THRONG_TEST_DEVICE=Oclgrind LABELS unsanitized long)
set_tests_properties(fields_races PROPERTIES FAIL_REGULAR_EXPRESSION "Kernel:;Oclgrind - ;OCLGRIND")

throng_test_program(test_field_sharing SOURCES sharing.c LIBRARIES interop_layered throng_replay)
throng_add_test(field_sharing COMMAND test_field_sharing EGL LABELS long
                ENVIRONMENT OPENCL_LAYERS=$<TARGET_FILE:sharing_layer>)

if(TARGET render_studio)
  throng_test_program(test_field_pictures SOURCES pictures.c LIBRARIES render_studio throng_replay)
  throng_add_test(field_pictures COMMAND test_field_pictures LABELS long)
endif()
