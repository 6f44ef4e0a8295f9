// Pretends that PoCL's last device drives the current GL context.
#include "parts.h"

#include <EGL/egl.h>
#include <GL/glx.h>
#include <stdio.h>
#include <string.h>

enum { MAX_CONTEXTS = 8, MAX_DEVICES = 8 };

static cl_icd_dispatch next;
static cl_context sharing_contexts[MAX_CONTEXTS];

static cl_context *find_context(cl_context context) {
    for (int i = 0; i < MAX_CONTEXTS; i++)
        if (sharing_contexts[i] == context) return &sharing_contexts[i];
    return NULL;
}

bool context_shares(cl_context context) {
    return find_context(context) != NULL;
}

static void *property(const cl_context_properties *list, cl_context_properties key) {
    void *value = NULL;
    for (; list && *list; list += 2)
        if (*list == key) memcpy(&value, list + 1, sizeof value);
    return value;
}

static bool names_current_context(const cl_context_properties *list) {
    void *context = property(list, CL_GL_CONTEXT_KHR);
    void *egl = property(list, CL_EGL_DISPLAY_KHR), *glx = property(list, CL_GLX_DISPLAY_KHR);
    if (egl) return !glx && egl == eglGetCurrentDisplay() && context == eglGetCurrentContext();
    return glx && glx == glXGetCurrentDisplay() && context == glXGetCurrentContext();
}

static bool is_pocl(cl_platform_id platform) {
    char name[256] = "";
    next.clGetPlatformInfo(platform, CL_PLATFORM_NAME, sizeof name, name, NULL);
    return strstr(name, "Portable") != NULL;
}

static cl_device_id gl_device(const cl_context_properties *list) {
    cl_platform_id platform = property(list, CL_CONTEXT_PLATFORM);
    cl_device_id devices[MAX_DEVICES];
    cl_uint count = 0;
    if (is_pocl(platform))
        next.clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, MAX_DEVICES, devices, &count);
    return count > 0 ? devices[count - 1] : NULL;
}

static cl_int get_platforms(cl_uint capacity, cl_platform_id *platforms, cl_uint *count) {
    cl_int error = next.clGetPlatformIDs(capacity, platforms, count);
    if (error != CL_SUCCESS || !layer.lists_pocl_last) return error;
    for (cl_uint i = 0; i + 1 < *count && i + 1 < capacity; i++) {
        cl_platform_id platform = platforms[i];
        if (!is_pocl(platform)) continue;
        platforms[i] = platforms[i + 1];
        platforms[i + 1] = platform;
    }
    return CL_SUCCESS;
}

static cl_int query_context(const cl_context_properties *list, cl_gl_context_info what, size_t size,
                            void *answer, size_t *answer_size) {
    layer.context_queries++;
    if (what != CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR || size < sizeof(cl_device_id))
        return CL_INVALID_VALUE;
    if (!names_current_context(list)) return violate("the query names the wrong GL context");
    if (layer.context_query_error) return layer.context_query_error;
    cl_device_id device = gl_device(list);
    if (device) *(cl_device_id *)answer = device;
    if (answer_size) *answer_size = device ? sizeof(cl_device_id) : 0;
    return CL_SUCCESS;
}

static cl_int describe_device(cl_device_id device, cl_device_info what, size_t size, void *answer,
                              size_t *answer_size) {
    if (what == CL_DEVICE_UUID_KHR) {
        cl_context_properties list[] = {CL_CONTEXT_PLATFORM, 0, 0};
        next.clGetDeviceInfo(device, CL_DEVICE_PLATFORM, sizeof(cl_platform_id), list + 1, NULL);
        memset(answer, device == gl_device(list) ? GL_DEVICE_BYTE : OTHER_DEVICE_BYTE, size);
        return CL_SUCCESS;
    }
    if (what != CL_DEVICE_EXTENSIONS)
        return next.clGetDeviceInfo(device, what, size, answer, answer_size);
    snprintf(answer, size, "cl_khr_gl_event_of_another_kind%s%s",
             layer.lists_gl_event ? " cl_khr_gl_event" : "",
             layer.imports ? " cl_khr_device_uuid cl_khr_external_memory_opaque_fd "
                             "cl_khr_external_semaphore_opaque_fd"
                           : "");
    return CL_SUCCESS;
}

static void *find_extension(cl_platform_id platform, const char *name) {
    if (strcmp(name, "clGetGLContextInfoKHR") == 0) return (void *)query_context;
    if (find_import_call(name)) return find_import_call(name);
    return next.clGetExtensionFunctionAddressForPlatform(platform, name);
}

static cl_context create_context(const cl_context_properties *list, cl_uint count,
                                 const cl_device_id *devices,
                                 void (*notify)(const char *, const void *, size_t, void *),
                                 void *user, cl_int *error) {
    if (!property(list, CL_GL_CONTEXT_KHR))
        return next.clCreateContext(list, count, devices, notify, user, error);
    if (!names_current_context(list) || devices[0] != gl_device(list)) {
        *error = violate("a sharing context names the wrong GL context or device");
        return NULL;
    }
    cl_context context = next.clCreateContext(NULL, count, devices, notify, user, error);
    *find_context(NULL) = context;
    return context;
}

static cl_int release_context(cl_context context) {
    cl_context *slot = find_context(context);
    if (slot) *slot = NULL;
    return next.clReleaseContext(context);
}

void add_context_sharing(cl_icd_dispatch *table) {
    next = *table;
    table->clGetPlatformIDs = get_platforms;
    table->clGetExtensionFunctionAddressForPlatform = find_extension;
    table->clGetDeviceInfo = describe_device;
    table->clCreateContext = create_context;
    table->clReleaseContext = release_context;
}
