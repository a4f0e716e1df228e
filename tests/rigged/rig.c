#include "tests/rigged/rig.h"

#include "harness/system.h"
#include "tests/rigged/meters.h"

#include <dlfcn.h>

static void *load(const char *symbol)
{
    setenv("VK_LAYER_PATH", RIGGED_DIR ":" BUILD_DIR "/share/vulkan/explicit_layer.d:" VALIDATION_LAYER_DIR, true);
    void *library = dlopen(RIGGED_DIR "/libVkLayer_rigged.so", RTLD_NOW);
    void *found = library ? dlsym(library, symbol) : nullptr;
    if (!found)
        fail("cannot load the rigged layer: %s", dlerror());
    return found;
}

struct rig *rig_load()
{
    return load("vksan_rig");
}

struct meters *meters_load()
{
    return load("vksan_meters");
}
