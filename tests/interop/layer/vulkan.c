// As much of Vulkan as exporting needs. What it exports is only a number, behind a real descriptor.
#include "parts.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>
#include <vulkan/vulkan_core.h>

enum { MAX_DESCRIPTORS = 1024 };

static uintptr_t exported[MAX_DESCRIPTORS], last_made;

int take_descriptor(int descriptor) {
    int thing = descriptor >= 0 && descriptor < MAX_DESCRIPTORS ? (int)exported[descriptor] : 0;
    if (!thing || close(descriptor) != 0)
        return violate("importing a descriptor that is not open"), 0;
    exported[descriptor] = 0;
    return thing;
}

int layer_open_descriptors(void) {
    int open_ones = 0;
    for (int i = 0; i < MAX_DESCRIPTORS; i++) {
        if (exported[i] && fcntl(i, F_GETFD) < 0) exported[i] = 0;
        open_ones += exported[i] != 0;
    }
    return open_ones;
}

static VkResult make(const char *call, void *handle) {
    if (must_fail(call)) return VK_ERROR_OUT_OF_DEVICE_MEMORY;
    last_made++;
    memcpy(handle, &last_made, sizeof last_made);
    layer.live_objects++;
    return VK_SUCCESS;
}

static VkResult export(const char *call, uintptr_t thing, int *descriptor) {
    if (must_fail(call)) return VK_ERROR_TOO_MANY_OBJECTS;
    *descriptor = open("/dev/null", O_RDONLY);
    exported[*descriptor] = thing;
    return VK_SUCCESS;
}

#define ALLOCATOR const VkAllocationCallbacks *allocator __attribute__((unused))
#define UNUSED __attribute__((unused))

static VkResult create_instance(const VkInstanceCreateInfo *info UNUSED, ALLOCATOR,
                                VkInstance *made) {
    return make("vkCreateInstance", made);
}

static VkResult create_device(VkPhysicalDevice device, const VkDeviceCreateInfo *info UNUSED,
                              ALLOCATOR, VkDevice *made) {
    if (*(const uint8_t *)device != GL_DEVICE_BYTE) violate("exporting from the wrong device");
    return make("vkCreateDevice", made);
}

static VkResult allocate(VkDevice device UNUSED, const VkMemoryAllocateInfo *info, ALLOCATOR,
                         VkDeviceMemory *made) {
    if (info->memoryTypeIndex != 1) violate("exporting memory that is not the device's own");
    return make("vkAllocateMemory", made);
}

static VkResult create_semaphore(VkDevice device UNUSED, const VkSemaphoreCreateInfo *info UNUSED,
                                 ALLOCATOR, VkSemaphore *made) {
    return make("vkCreateSemaphore", made);
}

static void destroy_parent(void *parent UNUSED, ALLOCATOR) {
    layer.live_objects--;
}

static void destroy_child(VkDevice device UNUSED, void *child UNUSED, ALLOCATOR) {
    layer.live_objects--;
}

static VkResult export_memory(VkDevice device UNUSED, const VkMemoryGetFdInfoKHR *info,
                              int *descriptor) {
    return export("vkGetMemoryFdKHR", (uintptr_t)info->memory, descriptor);
}

static VkResult export_semaphore(VkDevice device UNUSED, const VkSemaphoreGetFdInfoKHR *info,
                                 int *descriptor) {
    return export("vkGetSemaphoreFdKHR", (uintptr_t)info->semaphore, descriptor);
}

// A device is the byte that fills its UUID. The GL context's comes second.
static VkResult list_devices(VkInstance instance UNUSED, uint32_t *count,
                             VkPhysicalDevice *devices) {
    static uint8_t bytes[] = {OTHER_DEVICE_BYTE, GL_DEVICE_BYTE};
    *count = sizeof bytes;
    for (uint32_t i = 0; i < *count; i++) devices[i] = (VkPhysicalDevice)(bytes + i);
    return VK_SUCCESS;
}

static void identify(VkPhysicalDevice device, VkPhysicalDeviceProperties2 *all) {
    VkPhysicalDeviceIDProperties *ids = all->pNext;
    memset(ids->deviceUUID, *(const uint8_t *)device, VK_UUID_SIZE);
}

static void list_memory(VkPhysicalDevice device UNUSED, VkPhysicalDeviceMemoryProperties *memory) {
    *memory = (VkPhysicalDeviceMemoryProperties){
        .memoryTypeCount = 2, .memoryTypes[1].propertyFlags = VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT};
}

// The engine finds this in the process before it would load the real one.
PFN_vkVoidFunction vkGetInstanceProcAddr(VkInstance instance UNUSED, const char *pName) {
    static const named_call calls[] = {
        {"vkCreateInstance", create_instance},
        {"vkDestroyInstance", destroy_parent},
        {"vkEnumeratePhysicalDevices", list_devices},
        {"vkGetPhysicalDeviceProperties2", identify},
        {"vkGetPhysicalDeviceMemoryProperties", list_memory},
        {"vkCreateDevice", create_device},
        {"vkDestroyDevice", destroy_parent},
        {"vkAllocateMemory", allocate},
        {"vkFreeMemory", destroy_child},
        {"vkGetMemoryFdKHR", export_memory},
        {"vkCreateSemaphore", create_semaphore},
        {"vkDestroySemaphore", destroy_child},
        {"vkGetSemaphoreFdKHR", export_semaphore},
        {0},
    };
    return (PFN_vkVoidFunction)find_call(calls, pName);
}
