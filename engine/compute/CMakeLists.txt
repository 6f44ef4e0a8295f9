# Only the headers of OpenCL and xxHash are used, so the library links neither.
include(CheckIncludeFile)
check_include_file(xxhash.h THRONG_HAVE_XXHASH)
check_include_file(CL/cl.h THRONG_HAVE_OPENCL)
if(NOT THRONG_HAVE_XXHASH OR NOT THRONG_HAVE_OPENCL)
  unset(THRONG_HAVE_XXHASH CACHE)
  unset(THRONG_HAVE_OPENCL CACHE)
  message(FATAL_ERROR "Throng needs xxhash.h and CL/cl.h (Debian: libxxhash-dev opencl-c-headers)")
endif()

# A generated source can only belong to a target of the folder that generates it.
add_library(throng_self_test_kernel OBJECT)
throng_embed(throng_self_test_kernel tg_self_test_files
             sim_kernels/self_test_layout.h sim_kernels/self_test.cl)

target_sources(throng PRIVATE
  cache.c
  context.c
  device_def.c
  devices.c
  errors.c
  external.c
  kernel.c
  memory.c
  opencl.c
  pinned.c
  program.c
  self_test.c
  sharing.c
  source.c
  stream.c
  timers.c
  tuner.c
  $<TARGET_OBJECTS:throng_self_test_kernel>)
