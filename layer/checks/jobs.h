// Describing a command to a kernel.
#pragma once

#include "layer/command_buffer.h"
#include "layer/resource.h"

// X(command, what its elements are, the struct of each, the rule that its buffer holds them all)
#define SITES(X)                                                                                                       \
    X(DispatchIndirect, nullptr, "VkDispatchIndirectCommand", "offset-00407")                                          \
    X(TraceRaysIndirectKHR, nullptr, "VkTraceRaysIndirectCommandKHR", nullptr)                                         \
    X(TraceRaysIndirect2KHR, nullptr, "VkTraceRaysIndirectCommand2KHR", nullptr)                                       \
    X(Draw, nullptr, nullptr, nullptr)                                                                                 \
    X(DrawIndexed, nullptr, nullptr, nullptr)                                                                          \
    X(DrawMultiEXT, "draw", nullptr, nullptr)                                                                          \
    X(DrawMultiIndexedEXT, "draw", nullptr, nullptr)                                                                   \
    X(DrawIndirect, "draw", "VkDrawIndirectCommand", "drawCount-00488")                                                \
    X(DrawIndirectCount, "draw", "VkDrawIndirectCommand", "maxDrawCount-03111")                                        \
    X(DrawIndexedIndirect, "draw", "VkDrawIndexedIndirectCommand", "drawCount-00540")                                  \
    X(DrawIndexedIndirectCount, "draw", "VkDrawIndexedIndirectCommand", "maxDrawCount-03143")                          \
    X(DrawMeshTasksIndirectEXT, "draw", "VkDrawMeshTasksIndirectCommandEXT", "drawCount-07090")                        \
    X(DrawMeshTasksIndirectCountEXT, "draw", "VkDrawMeshTasksIndirectCommandEXT", "maxDrawCount-07097")                \
    X(DispatchIndirect2KHR, nullptr, "VkDispatchIndirectCommand", nullptr)                                             \
    X(DrawIndirect2KHR, "draw", "VkDrawIndirectCommand", nullptr)                                                      \
    X(DrawIndirectCount2KHR, "draw", "VkDrawIndirectCommand", nullptr)                                                 \
    X(DrawIndexedIndirect2KHR, "draw", "VkDrawIndexedIndirectCommand", nullptr)                                        \
    X(DrawIndexedIndirectCount2KHR, "draw", "VkDrawIndexedIndirectCommand", nullptr)                                   \
    X(DrawMeshTasksIndirect2EXT, "draw", "VkDrawMeshTasksIndirectCommandEXT", nullptr)                                 \
    X(DrawMeshTasksIndirectCount2EXT, "draw", "VkDrawMeshTasksIndirectCommandEXT", nullptr)                            \
    X(BuildAccelerationStructuresKHR, nullptr, nullptr, nullptr)                                                       \
    X(CopyBufferToImage, nullptr, nullptr, nullptr)                                                                    \
    X(CopyBufferToImage2, nullptr, "VkCopyBufferToImageInfo2", nullptr)                                                \
    X(CopyMemoryIndirectKHR, "copy", "VkCopyMemoryIndirectCommandKHR", nullptr)                                        \
    X(CopyMemoryToImageIndirectKHR, "copy", "VkCopyMemoryToImageIndirectCommandKHR", nullptr)

enum command_site {
#define X(command, ...) SITE_##command,
    SITES(X)
#undef X
    SITE_COUNT
};

const char *site_name(enum command_site site);

#define OUT_OF_MEMORY "no memory was left for a copy of what it reads"
#define UNREADABLE "it reads a buffer that has no device address"
#define FED_BY_PASS "its render pass can write what its draws read"

struct job {
    enum command_site site;
    uint32_t word_count;
    uint32_t likely_indices; // of all its draws; 0 if they need no scan
    bool is_guess;           // that number
    uint32_t words[DRAW_FETCHES + MAX_FETCHES * FETCH_WORDS];
};

static inline bool is_checking(const struct device *device, enum check check)
{
    return device->checker.checks & CHECK_BIT(check);
}

static inline bool leave_unchecked(const struct command_buffer *commands, const char *reason)
{
    report_arguments_unchecked(commands->device->report, reason);
    return false;
}

// Zeroes the other words, up to `word_count`.
void job_start(struct job *job, enum command_site site, uint32_t type, uint32_t element_words, uint32_t word_count);
void job_set_source(struct job *job, VkDeviceAddress address, uint32_t stride, uint32_t count);

// Sets JOB_COPY to room for all the job's elements. The piece is empty if there is none, and the job then only reports.
struct mapped job_offer_copy(struct command_buffer *commands, struct job *job);

// Where a command's arguments lie, and how many it wants.
struct arguments {
    VkBuffer buffer;
    VkDeviceSize offset;
    uint32_t count, stride;
    VkBuffer count_buffer; // may be null
    VkDeviceSize count_offset;
    VkDeviceAddressRangeEXT range; // in place of the buffers
    VkDeviceAddress count_address;
};

// These are false, and count the command as unchecked, if they cannot do it.
bool job_read_buffers(struct command_buffer *commands, struct job *job, const struct arguments *arguments);
bool job_obey_predicate(struct command_buffer *commands, struct job *job);
bool job_open_batch(struct command_buffer *commands, enum kernel kernel, bool is_unconditional);
bool job_open_contents(struct command_buffer *commands, bool follows_addresses);
bool job_add_contents(struct command_buffer *commands, struct job *job);
// `copy` gets the corrected arguments.
bool job_add_arguments(struct command_buffer *commands, struct job *job, struct mapped *copy);

// Points the arguments at the copy.
void arguments_redirect(struct arguments *arguments, const struct job *job, const struct mapped *copy);
// All of the above for an indirect draw, as far as its pass allows.
void job_check_indirect_draw(struct command_buffer *commands, struct job *job, struct arguments *arguments);
