#include "compute/program.h"

#include "compute/cache.h"
#include "compute/source.h"

#include <string.h>

// No option here may relax arithmetic. Warnings are off since some drivers print them.
static const char build_options[] = "-cl-std=CL1.2 -w";

static cl_int build(const tg_program *program) {
    const tg_device *device = &program->compute->device;
    return device->cl.clBuildProgram(program->handle, 1, &device->id, build_options, NULL, NULL);
}

// Returns null where the driver has none to give.
static char *read_build_log(const tg_program *program) {
    const tg_device *device = &program->compute->device;
    size_t bytes = 0;
    if (device->cl.clGetProgramBuildInfo(program->handle, device->id, CL_PROGRAM_BUILD_LOG, 0, NULL,
                                         &bytes) != CL_SUCCESS)
        return NULL;
    char *log = tg_alloc(program->compute->host, bytes + 1, 1);
    if (log)
        device->cl.clGetProgramBuildInfo(program->handle, device->id, CL_PROGRAM_BUILD_LOG, bytes,
                                         log, NULL);
    return log;
}

static throng_status compile(tg_program *program, const tg_file *files, const char *source) {
    tg_compute *compute = program->compute;
    cl_int error = CL_SUCCESS;
    program->handle =
        compute->device.cl.clCreateProgramWithSource(compute->context, 1, &source, NULL, &error);
    TG_TRY(tg_cl_check(compute, error, "clCreateProgramWithSource", NULL));
    error = build(program);
    if (error == CL_SUCCESS) return THRONG_OK;

    // A host without hooks takes the first half, so that the game's log gets one whole message.
    tg_host quiet = {0};
    throng_status status = tg_cl_status(&quiet, &compute->device, error, "clBuildProgram", NULL);
    char *log = read_build_log(program);
    throng_error traced = tg_source_trace_log(files, log && *log ? log : "(no build log)");
    tg_report(compute->host, "%s\n%s", quiet.error.message, traced.message);
    tg_free(compute->host, log);
    return status;
}

// Leaves the program without a handle unless the cache has a binary that the driver accepts.
static void load_cached(tg_program *program, const tg_cache_key *key) {
    tg_compute *compute = program->compute;
    const tg_device *device = &compute->device;
    size_t bytes = 0;
    unsigned char *binary = tg_cache_load(compute->host, compute->cache_folder, key, &bytes);
    if (!binary) return;
    cl_int error = CL_SUCCESS;
    program->handle = device->cl.clCreateProgramWithBinary(
        compute->context, 1, &device->id, &bytes, (const unsigned char **)&binary, NULL, &error);
    if (error == CL_SUCCESS) error = build(program);
    tg_free(compute->host, binary);
    program->from_cache = error == CL_SUCCESS;
    if (program->from_cache) return;

    tg_log(compute->host, THRONG_LOG_WARNING, "%s refused a cached program with %s; rebuilding it",
           device->info.name, tg_cl_error_name(error));
    if (program->handle) device->cl.clReleaseProgram(program->handle);
    program->handle = NULL;
    tg_cache_remove(compute->cache_folder, key);
}

// A program that cannot be stored still runs, so nothing here is a failure.
static void store(const tg_program *program, const tg_cache_key *key) {
    tg_compute *compute = program->compute;
    const tg_opencl *cl = &compute->device.cl;
    size_t bytes = 0;
    cl_int error =
        cl->clGetProgramInfo(program->handle, CL_PROGRAM_BINARY_SIZES, sizeof bytes, &bytes, NULL);
    if (error != CL_SUCCESS || bytes == 0) return;
    unsigned char *binary = tg_alloc(compute->host, bytes, 1);
    if (!binary) return;
    error =
        cl->clGetProgramInfo(program->handle, CL_PROGRAM_BINARIES, sizeof binary, &binary, NULL);
    if (error == CL_SUCCESS)
        tg_cache_store(compute->host, compute->cache_folder, key, binary, bytes, TG_CACHE_LIMIT);
    tg_free(compute->host, binary);
}

// PoCL has a cache of its own. Asked for a binary, it compiles every kernel an extra time, in a
// form that it does not go on to run.
static bool is_worth_caching(const tg_device *device) {
    return strcmp(device->info.platform, "Portable Computing Language") != 0;
}

static throng_status load_or_compile(tg_program *program, const tg_file *files,
                                     const char *source) {
    const tg_device *device = &program->compute->device;
    program->key = tg_cache_make_key(
        (const char *const[]){source, build_options, device->info.platform,
                              device->platform_version, device->info.name, device->info.driver, 0});
    if (!program->compute->cache_folder || !is_worth_caching(device))
        return compile(program, files, source);
    load_cached(program, &program->key);
    if (program->from_cache) return THRONG_OK;
    TG_TRY(compile(program, files, source));
    store(program, &program->key);
    return THRONG_OK;
}

throng_status tg_program_build(tg_compute *compute, const tg_file *files, tg_program **program) {
    *program = tg_alloc(compute->host, 1, sizeof **program);
    if (!*program) return THRONG_OUT_OF_MEMORY;
    (*program)->compute = compute;
    char *source = tg_source_join(compute->host, files);
    throng_status status = source ? load_or_compile(*program, files, source) : THRONG_OUT_OF_MEMORY;
    tg_free(compute->host, source);
    if (status != THRONG_OK) {
        tg_program_destroy(*program);
        *program = NULL;
    }
    return status;
}

void tg_program_destroy(tg_program *program) {
    if (!program) return;
    tg_program_destroy_kernels(program);
    if (program->handle) program->compute->device.cl.clReleaseProgram(program->handle);
    tg_free(program->compute->host, program);
}
