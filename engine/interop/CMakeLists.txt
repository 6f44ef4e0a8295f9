# A generated source can only belong to a target of the folder that generates it.
add_library(throng_probe_kernel OBJECT)
throng_embed(throng_probe_kernel tg_probe_files sim_kernels/self_test_sharing.cl)

target_sources(throng PRIVATE
  choice.c
  courier.c
  drawables.c
  external.c
  gl.c
  gl_object.c
  interop.c
  list_devices.c
  probe.c
  race.c
  readback.c
  turns.c
  window_system.c
  $<TARGET_OBJECTS:throng_probe_kernel>)

# Only Vulkan's headers are used, so the library does not link it.
include(CheckIncludeFile)
check_include_file(vulkan/vulkan_core.h THRONG_HAVE_VULKAN)
if(THRONG_HAVE_VULKAN AND CMAKE_SYSTEM_NAME STREQUAL Linux)
  target_sources(throng PRIVATE exporter.c)
else()
  message(STATUS "Leaving out the external path, which needs Linux and Vulkan's headers")
  target_sources(throng PRIVATE no_exporter.c)
endif()
