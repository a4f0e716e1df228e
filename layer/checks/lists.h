// The lists that a launch reads (shaders/jobs.h). The host keeps their values too, as that memory is slow to read.
#pragma once

#include "layer/checks/checker.h"
#include "layer/mapped.h"
#include "shaders/jobs.h"

enum {
    LISTS_WORDS = KERNEL_COUNT * LIST_WORDS, // of a batch, which has a list for each kernel
    LISTS_BYTES = LISTS_WORDS * sizeof(uint32_t),
};

// Where a launch goes on from a batch, and a grid with a layer for each batch that it comes to.
struct route {
    VkDeviceAddress next;
    uint32_t groups[KERNEL_COUNT], layers;
};

struct job_table {
    VkDeviceAddress address;
    uint32_t rows, units;
};

// Constant once it is closed, but for the last two members, which the device's work.mutex guards.
struct batch {
    struct mapped lists;
    struct job_table tables[KERNEL_COUNT];
    uint32_t launched; // a bit for each kernel
    bool is_conditional;
    bool may_be_discarded; // its launch, by that condition or by an inherited one
    bool is_simultaneous;

    bool is_linked;
    struct route route; // as the host wrote it
};

static inline VkDeviceAddress list_address(VkDeviceAddress lists, enum kernel kernel)
{
    return lists + (VkDeviceSize)kernel * LIST_WORDS * sizeof(uint32_t);
}

struct route route_of(const struct batch *batch);                  // alone
void route_extend(struct route *route, const struct batch *batch); // makes room in the grid

// Fills LISTS_WORDS words. `turn` is that of LIST_TURN.
void lists_write(uint32_t *words, const struct device *device, const struct batch *batch, struct route route,
                 uint32_t turn);
void batch_set_route(const struct device *device, struct batch *batch, struct route route); // no run may be pending
