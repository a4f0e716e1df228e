#include "base/os.h"
#include "base/settings.h"
#include "cli/cli.h"
#include "cli/prefix.h"
#include "report/escape.h"
#include "report/suppressions.h"

#include <string.h>
#include <vulkan/vulkan_core.h>

#ifdef _WIN32
#define LOADER_LIBRARY "vulkan-1.dll"
#else
#define LOADER_LIBRARY "libvulkan.so.1"
#endif

#define VERSION_PARTS(version)                                                                                         \
    VK_API_VERSION_MAJOR(version), VK_API_VERSION_MINOR(version), VK_API_VERSION_PATCH(version)
#define VULKAN(doctor, name) ((PFN_##name)(doctor)->get_function((doctor)->instance, #name))

struct doctor {
    struct arena *arena;
    PFN_vkGetInstanceProcAddr get_function;
    VkInstance instance;
    bool has_problem;
};

// Line by line, because the next step may crash in a driver.
PRINTF_LIKE(2, 3) static void say(struct doctor *doctor, const char *format, ...)
{
    struct text line = {};
    va_list values;
    va_start(values, format);
    text_shown(&line, arena_vprintf(doctor->arena, format, values));
    va_end(values);
    text_putc(&line, '\n');
    os_write_file(nullptr, line.bytes, line.length);
    text_free(&line);
}

#define problem(doctor, ...) ((doctor)->has_problem = true, say(doctor, "problem: " __VA_ARGS__))

static void examine_settings(struct doctor *doctor)
{
    const char *path = settings_file_path(doctor->arena),
               *asked = os_environment(doctor->arena, "VK_LAYER_SETTINGS_PATH");
    say(doctor, "settings file: %s", path ? path : "none");
    if (asked && os_override_settings_path(doctor->arena))
        say(doctor, "  this file, which vkconfig leaves, takes the place of VK_LAYER_SETTINGS_PATH");

    struct settings settings;
    struct suppressions suppressions = {};
    settings_init(&settings);
    settings_read_file(&settings);
    settings_read_environment(&settings);
    if (settings.suppressions)
        suppressions_read_file(&suppressions, settings.suppressions, &settings.warnings);
    for (struct span rest = span_of(text_string(&settings.warnings)); rest.length;) {
        struct span line = span_split(&rest, "\n");
        problem(doctor, "%.*s", SPAN_PARTS(line));
    }
    const char *names = "";
    for (size_t i = 0; i < CHECK_COUNT; i++)
        if (settings.checks & CHECK_BIT(i))
            names = arena_printf(doctor->arena, "%s %s", names, check_table[i].name);
    say(doctor, "checks that are on:%s", *names ? names : " none");
    if (settings.suppressions)
        say(doctor, "suppressions: %u in %s", suppressions.list.count, settings.suppressions);
    arena_free(&suppressions.arena);
    settings_free(&settings);
}

static bool examine_files(struct doctor *doctor)
{
    const char *manifest = layer_manifest_path(doctor->arena), *library = layer_library_path(doctor->arena), *error;
    say(doctor, "layer manifest: %s", manifest);
    say(doctor, "layer library: %s", library);
    if (os_file_kind(manifest) != OS_REGULAR_FILE)
        problem(doctor, "the manifest is missing; keep bin, lib and share together when you move vksan");
    else if (strchr(manifest, OS_PATH_LIST_SEPARATOR))
        problem(doctor, "the loader cannot search a path that holds '%c'; move vksan", OS_PATH_LIST_SEPARATOR);
    else if (!os_load_library(doctor->arena, library, &error))
        problem(doctor, "the library does not load: %s", error);
    else
        return true;
    return false;
}

static bool examine_loader(struct doctor *doctor)
{
    const char *error = "it has no vkGetInstanceProcAddr";
    void *loader = os_load_library(doctor->arena, LOADER_LIBRARY, &error);
    doctor->get_function =
        loader ? (PFN_vkGetInstanceProcAddr)os_library_function(loader, "vkGetInstanceProcAddr") : nullptr;
    if (!doctor->get_function) {
        problem(doctor, "there is no Vulkan loader (%s); install one, such as the package libvulkan1", error);
        return false;
    }
    uint32_t version = VK_API_VERSION_1_0;
    if (VULKAN(doctor, vkEnumerateInstanceVersion))
        VULKAN(doctor, vkEnumerateInstanceVersion)(&version);
    say(doctor, "loader: Vulkan %u.%u.%u", VERSION_PARTS(version));
    if (version < VK_API_VERSION_1_2)
        problem(doctor, "the layer needs a loader of Vulkan 1.2 or later");

    static const char *const variables[] = {"VK_INSTANCE_LAYERS",      "VK_LAYER_PATH",   "VK_ADD_LAYER_PATH",
                                            "VK_LOADER_LAYERS_ENABLE", "VK_DRIVER_FILES", "VK_ICD_FILENAMES",
                                            "VK_LOADER_LAYERS_DISABLE"};
    for (size_t i = 0; i < COUNT_OF(variables); i++)
        if (os_environment(doctor->arena, variables[i]))
            say(doctor, "  %s=%s", variables[i], os_environment(doctor->arena, variables[i]));
    return version >= VK_API_VERSION_1_2;
}

static bool loader_finds_layer(struct doctor *doctor)
{
    uint32_t count = 0;
    VULKAN(doctor, vkEnumerateInstanceLayerProperties)(&count, nullptr);
    VkLayerProperties *layers = arena_new(doctor->arena, VkLayerProperties, count);
    VULKAN(doctor, vkEnumerateInstanceLayerProperties)(&count, layers);
    for (uint32_t i = 0; i < count; i++)
        if (strcmp(layers[i].layerName, LAYER_NAME) == 0)
            return true;
    return false;
}

static bool examine_search(struct doctor *doctor)
{
    bool is_found_unaided = loader_finds_layer(doctor);
    const char *variable = os_environment(doctor->arena, "VK_LAYER_PATH") ? "VK_LAYER_PATH" : "VK_ADD_LAYER_PATH";
    enable_layer(doctor->arena);
    if (is_found_unaided)
        say(doctor, "the loader finds the layer");
    else if (loader_finds_layer(doctor))
        say(doctor, "the loader finds the layer under 'vksan run'; otherwise add %s to %s",
            layer_manifest_folder(doctor->arena), variable);
    else
        problem(doctor,
                "the loader does not find the layer: it may be too old for %s, be told to disable the layer, "
                "or run with privileges that make it ignore the environment; VK_LOADER_DEBUG=layer shows its search",
                variable);
    return loader_finds_layer(doctor);
}

struct extensions {
    VkExtensionProperties *items;
    uint32_t count;
};

static bool has(const struct extensions *extensions, const char *name)
{
    for (uint32_t i = 0; i < extensions->count; i++)
        if (strcmp(extensions->items[i].extensionName, name) == 0)
            return true;
    return false;
}

static void list_checks(struct doctor *doctor, const struct extensions *extensions)
{
    const char *lacks[CHECK_COUNT] = {}, *names = "";
    if (!has(extensions, VK_KHR_RAY_QUERY_EXTENSION_NAME) &&
        !has(extensions, VK_KHR_RAY_TRACING_PIPELINE_EXTENSION_NAME))
        lacks[CHECK_RAY] = "ray tracing";
    if (!has(extensions, VK_EXT_MESH_SHADER_EXTENSION_NAME))
        lacks[CHECK_MESH] = "mesh shaders";
    for (size_t i = 0; i < CHECK_COUNT; i++)
        if (!lacks[i])
            names = arena_printf(doctor->arena, "%s %s", names, check_table[i].name);
    say(doctor, "  supports:%s", names);
    for (size_t i = 0; i < CHECK_COUNT; i++)
        if (lacks[i])
            say(doctor, "  %s does not apply: the device has no %s", check_table[i].name, lacks[i]);
}

// Returns whether shaders can be checked on it.
static bool examine_device(struct doctor *doctor, VkPhysicalDevice device, uint32_t index)
{
    VkPhysicalDeviceProperties properties;
    VULKAN(doctor, vkGetPhysicalDeviceProperties)(device, &properties);
    say(doctor, "device %u: %s, Vulkan %u.%u.%u", index, properties.deviceName, VERSION_PARTS(properties.apiVersion));

    struct extensions extensions = {};
    VULKAN(doctor, vkEnumerateDeviceExtensionProperties)(device, nullptr, &extensions.count, nullptr);
    extensions.items = arena_new(doctor->arena, VkExtensionProperties, extensions.count);
    VULKAN(doctor, vkEnumerateDeviceExtensionProperties)(device, nullptr, &extensions.count, extensions.items);

    VkPhysicalDeviceBufferDeviceAddressFeatures address = {
        VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_BUFFER_DEVICE_ADDRESS_FEATURES};
    VkPhysicalDeviceFeatures2 features = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2, &address};
    if (properties.apiVersion >= VK_API_VERSION_1_2 ||
        (properties.apiVersion >= VK_API_VERSION_1_1 && has(&extensions, VK_KHR_BUFFER_DEVICE_ADDRESS_EXTENSION_NAME)))
        VULKAN(doctor, vkGetPhysicalDeviceFeatures2)(device, &features);
    if (!address.bufferDeviceAddress) {
        say(doctor, "  supports no check: the device has no bufferDeviceAddress");
        return false;
    }
    list_checks(doctor, &extensions);
    if (!features.features.vertexPipelineStoresAndAtomics)
        say(doctor, "  vertex, tessellation and geometry shaders cannot report: no vertexPipelineStoresAndAtomics");
    if (!features.features.fragmentStoresAndAtomics)
        say(doctor, "  fragment shaders cannot report: no fragmentStoresAndAtomics");
    return true;
}

static void examine_devices(struct doctor *doctor, bool with_layer)
{
    VkApplicationInfo application = {VK_STRUCTURE_TYPE_APPLICATION_INFO, .apiVersion = VK_API_VERSION_1_2};
    VkInstanceCreateInfo info = {VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO, .pApplicationInfo = &application,
                                 .enabledLayerCount = with_layer, .ppEnabledLayerNames = (const char *[]){LAYER_NAME}};
    VkInstance instance;
    VkResult result = VULKAN(doctor, vkCreateInstance)(&info, nullptr, &instance);
    if (result == VK_ERROR_INCOMPATIBLE_DRIVER)
        problem(doctor, "there is no Vulkan driver; install your GPU's, or lavapipe (mesa-vulkan-drivers)");
    else if (result != VK_SUCCESS)
        problem(doctor, "vkCreateInstance gives VkResult %d; VK_LOADER_DEBUG=error,warn shows why", result);
    if (result != VK_SUCCESS)
        return;

    doctor->instance = instance;
    uint32_t count = 0, usable = 0;
    VULKAN(doctor, vkEnumeratePhysicalDevices)(instance, &count, nullptr);
    VkPhysicalDevice *devices = arena_new(doctor->arena, VkPhysicalDevice, count);
    if (VULKAN(doctor, vkEnumeratePhysicalDevices)(instance, &count, devices) < 0)
        count = 0;
    for (uint32_t i = 0; i < count; i++)
        usable += examine_device(doctor, devices[i], i);
    if (!usable)
        problem(doctor, "there is no device on which shaders can be checked");
    VULKAN(doctor, vkDestroyInstance)(instance, nullptr);
}

static int examine(struct arguments *arguments)
{
    struct doctor doctor = {arguments->arena};
    say(&doctor, "vksan " VKSAN_VERSION);
    examine_settings(&doctor);
    bool has_files = examine_files(&doctor);
    if (examine_loader(&doctor))
        examine_devices(&doctor, has_files && examine_search(&doctor));
    if (!doctor.has_problem)
        say(&doctor, "no problems found");
    return doctor.has_problem ? EXIT_FAILED : EXIT_OK;
}

const struct command doctor_command = {
    .name = "doctor",
    .summary = "List the devices and the checks that they support, and say why the layer would not load",
    .run = examine,
};
