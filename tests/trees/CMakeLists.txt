if(NOT TARGET render_studio)
  return()
endif()
throng_test_program(test_trees
  SOURCES climbing.c growth.c main.c pictures.c support.c ../replay/forgery.c
  LIBRARIES render_studio throng_replay)
throng_add_test(trees_growth COMMAND test_trees growth)
throng_add_test(trees_pictures COMMAND test_trees pictures LABELS long)
throng_add_test(trees_climbing COMMAND test_trees climbing LABELS long)
throng_add_test(trees_races COMMAND oclgrind --data-races --check-api $<TARGET_FILE:test_trees> contest
                ENVIRONMENT THRONG_TEST_DEVICE=Oclgrind LABELS unsanitized long)
set_tests_properties(trees_races PROPERTIES FAIL_REGULAR_EXPRESSION "Kernel:;Oclgrind - ;OCLGRIND")
