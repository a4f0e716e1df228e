// Traces a record or a printf message to its shader, command and resources. The caller holds findings.mutex.
#pragma once

#include "layer/recording.h"

struct attribution {
    struct device *device;
    struct arena *arena; // for strings

    const struct shader *shader;
    const struct bindings *bindings; // may be nullptr
    struct ticket ticket;
    struct finding common; // what all the shader's faults in this command share
};

// Needs `device` and `arena`. Sets the bindings, the ticket and the command's part of `common`.
void name_command(struct attribution *attribution, uint32_t recording_id, uint32_t number);

// Needs `device` and `arena`, and sets the rest. False if the counter is no shader's.
bool attribute_command(struct attribution *attribution, uint32_t counter, uint32_t recording_id, uint32_t command);

// For a counter of the same shader. `values` may be nullptr.
struct fault recorded_fault(const struct attribution *attribution, uint32_t counter, const uint32_t *invocation,
                            const uint32_t *values);
// False if the fault makes no sense.
bool attribute_fault(struct attribution *attribution, const struct fault *fault, struct finding *finding);
