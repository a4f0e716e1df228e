// The linker's --wrap sends the layer's calls of a function `f` to `__wrap_f` here.
#include "instrument/instrument.h"
#include "layer/device.h"
#include "tests/rigged/rig.h"

[[gnu::visibility("default")]] struct rig vksan_rig = {.device_of = device_of, .findings_read = findings_read};

struct target __real_target_default();

struct target __wrap_target_default()
{
    struct target target = __real_target_default();
    target.skip_proofs = vksan_rig.skip_proofs;
    target.keep_descriptors = vksan_rig.keep_descriptors;
    return target;
}
