#include "tests/rigged/rig.h"

#include "harness/system.h"

#include <dlfcn.h>

struct rig *rig_load(void)
{
    setenv("VK_LAYER_PATH", RIGGED_DIR ":" BUILD_DIR "/share/vulkan/explicit_layer.d:" VALIDATION_LAYER_DIR, true);
    void *library = dlopen(RIGGED_DIR "/libVkLayer_rigged.so", RTLD_NOW);
    struct rig *rig = library ? dlsym(library, "vksan_rig") : NULL;
    if (!rig)
        fail("cannot load the rigged layer: %s", dlerror());
    return rig;
}
