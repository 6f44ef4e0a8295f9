#include "interop/exporter.h"

#include <dlfcn.h>
#include <string.h>
#include <unistd.h>

#define VK_NO_PROTOTYPES
#include <vulkan/vulkan_core.h>

#define VULKAN_CALLS(X)                                                                            \
    X(vkDestroyInstance)                                                                           \
    X(vkEnumeratePhysicalDevices)                                                                  \
    X(vkGetPhysicalDeviceProperties2)                                                              \
    X(vkGetPhysicalDeviceMemoryProperties)                                                         \
    X(vkCreateDevice)                                                                              \
    X(vkDestroyDevice)                                                                             \
    X(vkAllocateMemory)                                                                            \
    X(vkFreeMemory)                                                                                \
    X(vkGetMemoryFdKHR)                                                                            \
    X(vkCreateSemaphore)                                                                           \
    X(vkDestroySemaphore)                                                                          \
    X(vkGetSemaphoreFdKHR)

enum { MAX_DEVICES = 64, ALLOCATION_GRAIN = 1 << 16 };

struct tg_exporter {
#define MEMBER(name) PFN_##name name;
    VULKAN_CALLS(MEMBER)
#undef MEMBER
    VkInstance instance;
    VkDevice device;
    uint32_t memory_type;
};

static throng_status check(tg_host *host, VkResult result, const char *call) {
    if (result >= VK_SUCCESS) return THRONG_OK;
    return TG_FAIL(host, THRONG_NO_SHARING, "Vulkan's %s gave error %d", call, (int)result);
}

#define VK(call, ...) check(host, exporter->call(__VA_ARGS__), #call)

// As with OpenCL, one that is already in the process comes first, and none is ever unloaded.
static PFN_vkGetInstanceProcAddr find_vulkan(void) {
    void *entry = dlsym(dlopen(NULL, RTLD_NOW), "vkGetInstanceProcAddr");
    void *library = entry ? NULL : dlopen("libvulkan.so.1", RTLD_NOW | RTLD_LOCAL);
    return (PFN_vkGetInstanceProcAddr)(library ? dlsym(library, "vkGetInstanceProcAddr") : entry);
}

static throng_status create_instance(tg_host *host, tg_exporter *exporter) {
    PFN_vkGetInstanceProcAddr find = find_vulkan();
    PFN_vkCreateInstance create =
        find ? (PFN_vkCreateInstance)find(NULL, "vkCreateInstance") : NULL;
    if (!create)
        return TG_FAIL(host, THRONG_NO_SHARING,
                       "there is no Vulkan loader to export memory (Debian: libvulkan1)");
    const VkApplicationInfo application = {.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                           .pEngineName = "Throng",
                                           .apiVersion = VK_API_VERSION_1_1};
    const VkInstanceCreateInfo info = {.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                                       .pApplicationInfo = &application};
    VkInstance instance = NULL;
    TG_TRY(check(host, create(&info, NULL, &instance), "vkCreateInstance"));
    exporter->instance = instance;
    bool has_all = true;
#define FIND(name) has_all &= (exporter->name = (PFN_##name)find(instance, #name)) != NULL;
    VULKAN_CALLS(FIND)
#undef FIND
    return has_all ? THRONG_OK
                   : TG_FAIL(host, THRONG_NO_SHARING, "Vulkan lacks a call for exporting");
}

static throng_status find_device(tg_host *host, tg_exporter *exporter, const tg_uuid *wanted,
                                 VkPhysicalDevice *found) {
    VkPhysicalDevice devices[MAX_DEVICES];
    uint32_t count = MAX_DEVICES;
    TG_TRY(VK(vkEnumeratePhysicalDevices, exporter->instance, &count, devices));
    for (uint32_t i = 0; i < count; i++) {
        VkPhysicalDeviceIDProperties ids = {.sType =
                                                VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_ID_PROPERTIES};
        VkPhysicalDeviceProperties2 all = {.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2,
                                           .pNext = &ids};
        exporter->vkGetPhysicalDeviceProperties2(devices[i], &all);
        *found = devices[i];
        if (memcmp(ids.deviceUUID, wanted->bytes, sizeof wanted->bytes) == 0) return THRONG_OK;
    }
    return TG_FAIL(host, THRONG_NO_SHARING, "Vulkan has no driver for the GL context's device");
}

static throng_status choose_memory_type(tg_host *host, tg_exporter *exporter,
                                        VkPhysicalDevice device) {
    VkPhysicalDeviceMemoryProperties memory;
    exporter->vkGetPhysicalDeviceMemoryProperties(device, &memory);
    for (; exporter->memory_type < memory.memoryTypeCount; exporter->memory_type++)
        if (memory.memoryTypes[exporter->memory_type].propertyFlags &
            VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT)
            return THRONG_OK;
    return TG_FAIL(host, THRONG_NO_SHARING, "Vulkan lists no memory on the device");
}

static throng_status create_device(tg_host *host, tg_exporter *exporter,
                                   VkPhysicalDevice physical) {
    const char *const extensions[] = {VK_KHR_EXTERNAL_MEMORY_FD_EXTENSION_NAME,
                                      VK_KHR_EXTERNAL_SEMAPHORE_FD_EXTENSION_NAME};
    // A device must have a queue, though nothing is ever submitted.
    const VkDeviceQueueCreateInfo queue = {.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                           .queueCount = 1,
                                           .pQueuePriorities = &(float){0}};
    const VkDeviceCreateInfo info = {.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                                     .queueCreateInfoCount = 1,
                                     .pQueueCreateInfos = &queue,
                                     .enabledExtensionCount = TG_COUNT(extensions),
                                     .ppEnabledExtensionNames = extensions};
    VkDevice device = NULL;
    TG_TRY(VK(vkCreateDevice, physical, &info, NULL, &device));
    exporter->device = device;
    return THRONG_OK;
}

throng_status tg_exporter_open(tg_host *host, const tg_uuid *device, tg_exporter **exporter) {
    *exporter = tg_alloc(host, 1, sizeof **exporter);
    if (!*exporter) return THRONG_OUT_OF_MEMORY;
    VkPhysicalDevice physical = NULL;
    TG_TRY(create_instance(host, *exporter));
    TG_TRY(find_device(host, *exporter, device, &physical));
    TG_TRY(choose_memory_type(host, *exporter, physical));
    return create_device(host, *exporter, physical);
}

void tg_exporter_close(const tg_host *host, tg_exporter *exporter) {
    if (!exporter) return;
    if (exporter->device) exporter->vkDestroyDevice(exporter->device, NULL);
    if (exporter->vkDestroyInstance) exporter->vkDestroyInstance(exporter->instance, NULL);
    tg_free(host, exporter);
}

throng_status tg_export_memory(tg_host *host, tg_exporter *exporter, size_t bytes,
                               tg_export *made) {
    const VkExternalMemoryHandleTypeFlagBits kind = VK_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_FD_BIT;
    *made = (tg_export){-1, -1, (bytes / ALLOCATION_GRAIN + 1) * ALLOCATION_GRAIN};
    const VkExportMemoryAllocateInfo exported = {
        .sType = VK_STRUCTURE_TYPE_EXPORT_MEMORY_ALLOCATE_INFO, .handleTypes = kind};
    const VkMemoryAllocateInfo info = {.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
                                       .pNext = &exported,
                                       .allocationSize = made->bytes,
                                       .memoryTypeIndex = exporter->memory_type};
    VkMemoryGetFdInfoKHR request = {.sType = VK_STRUCTURE_TYPE_MEMORY_GET_FD_INFO_KHR,
                                    .handleType = kind};
    TG_TRY(VK(vkAllocateMemory, exporter->device, &info, NULL, &request.memory));
    throng_status status = VK(vkGetMemoryFdKHR, exporter->device, &request, &made->for_gl);
    if (status == THRONG_OK)
        status = VK(vkGetMemoryFdKHR, exporter->device, &request, &made->for_cl);
    exporter->vkFreeMemory(exporter->device, request.memory, NULL);
    return status;
}

throng_status tg_export_semaphore(tg_host *host, tg_exporter *exporter, tg_export *made) {
    const VkExternalSemaphoreHandleTypeFlagBits kind =
        VK_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_FD_BIT;
    *made = (tg_export){-1, -1, 0};
    const VkExportSemaphoreCreateInfo exported = {
        .sType = VK_STRUCTURE_TYPE_EXPORT_SEMAPHORE_CREATE_INFO, .handleTypes = kind};
    const VkSemaphoreCreateInfo info = {.sType = VK_STRUCTURE_TYPE_SEMAPHORE_CREATE_INFO,
                                        .pNext = &exported};
    VkSemaphoreGetFdInfoKHR request = {.sType = VK_STRUCTURE_TYPE_SEMAPHORE_GET_FD_INFO_KHR,
                                       .handleType = kind};
    TG_TRY(VK(vkCreateSemaphore, exporter->device, &info, NULL, &request.semaphore));
    throng_status status = VK(vkGetSemaphoreFdKHR, exporter->device, &request, &made->for_gl);
    if (status == THRONG_OK)
        status = VK(vkGetSemaphoreFdKHR, exporter->device, &request, &made->for_cl);
    exporter->vkDestroySemaphore(exporter->device, request.semaphore, NULL);
    return status;
}

void tg_export_close(tg_export *made) {
    if (made->for_gl >= 0) close(made->for_gl);
    if (made->for_cl >= 0) close(made->for_cl);
    made->for_gl = made->for_cl = -1;
}
