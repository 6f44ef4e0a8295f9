# A generated source can only belong to a target of the folder that generates it.
add_library(throng_probe_kernel OBJECT)
throng_embed(throng_probe_kernel tg_probe_files sim_kernels/self_test_sharing.cl)

target_sources(throng PRIVATE
  choice.c
  courier.c
  gl.c
  gl_object.c
  interop.c
  list_devices.c
  probe.c
  window_system.c
  $<TARGET_OBJECTS:throng_probe_kernel>)
