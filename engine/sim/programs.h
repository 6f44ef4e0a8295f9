// Puts together and builds the programs that a world's structure calls for.
#ifndef THRONG_SIM_PROGRAMS_H
#define THRONG_SIM_PROGRAMS_H

#include "sim/device.h"

// Fills in the device's programs and kernels. `script` is as for tg_device_open.
throng_status tg_build_programs(tg_sim_device *device, const tg_file *script);
const char *tg_kernel_name(tg_kernel_id kernel);
// Whether the kernel takes only the buffers that every world may have.
bool tg_is_lean(const tg_structure *structure, tg_kernel_id kernel);

#endif
