#include "layer/checks/jobs.h"

#include <string.h>

enum {
    COPY_ALIGNMENT = 16,
    MOST_COPIED_BYTES = 256 << 20, // in one recording; an unused count can make a copy far larger than its draws
    INDICES_PER_SLICE = 128 * GROUP_SIZE,
    SCANNING_GROUPS = 1024, // for one job
    GUESSED_GROUPS = 2048,  // of a batch; each time it gains so many, a job of unknown size gets half the slices
};

const char *site_name(enum command_site site)
{
#define X(command, ...) "vkCmd" #command,
    static const char *const names[] = {SITES(X)};
#undef X
    return names[site];
}

void job_start(struct job *job, enum command_site site, uint32_t type, uint32_t element_words, uint32_t word_count)
{
    job->site = site;
    job->word_count = word_count;
    job->likely_indices = 0;
    job->is_guess = false;
    memset(job->words, 0, word_count * sizeof(uint32_t));
    job->words[JOB_TYPE] = type;
    job->words[JOB_ELEMENT_WORDS] = element_words;
}

void job_set_source(struct job *job, VkDeviceAddress address, uint32_t stride, uint32_t count)
{
    store_address(job->words + JOB_SOURCE, address);
    job->words[JOB_STRIDE] = stride;
    job->words[JOB_COUNT] = count;
}

// Sets JOB_COPY. The piece is empty if there is no room, which does not fail the recording.
static struct mapped map_copy(struct command_buffer *commands, struct job *job, VkDeviceSize size)
{
    if (size > MOST_COPIED_BYTES - commands->scope.copied_bytes)
        return (struct mapped){};
    bool had_failed = commands->recording.has_failed;
    struct mapped copy = recording_map(&commands->recording, size, COPY_ALIGNMENT);
    commands->recording.has_failed = had_failed;
    commands->scope.copied_bytes += copy.size;
    store_address(job->words + JOB_COPY, copy.address);
    return copy;
}

struct mapped job_offer_copy(struct command_buffer *commands, struct job *job)
{
    VkDeviceSize size = (VkDeviceSize)job->words[JOB_COUNT] * job->words[JOB_ELEMENT_WORDS] * sizeof(uint32_t);
    return map_copy(commands, job, size);
}

// The address of that place in a buffer, and the bytes from there on. 0 if it has none.
static VkDeviceAddress locate(struct device *device, VkBuffer handle, VkDeviceSize offset, VkDeviceSize *left)
{
    struct resource *buffer = object_find(device, KIND_BUFFER, handle);
    VkDeviceAddress address = readable_address(device, buffer);
    *left = address ? buffer->size - MIN(offset, buffer->size) : 0;
    return address ? address + offset : 0;
}

// A word at `address`, or if that is 0 in the buffer.
static bool add_word(struct command_buffer *commands, struct job *job, uint32_t at, VkDeviceAddress address,
                     VkBuffer buffer, VkDeviceSize offset)
{
    VkDeviceSize left = sizeof(uint32_t);
    store_address(job->words + at, address ? address : locate(commands->device, buffer, offset, &left));
    return left >= sizeof(uint32_t) || leave_unchecked(commands, UNREADABLE);
}

bool job_read_buffers(struct command_buffer *commands, struct job *job, const struct arguments *arguments)
{
    VkDeviceSize left = arguments->range.size, size = job->words[JOB_ELEMENT_WORDS] * sizeof(uint32_t);
    VkDeviceAddress source = arguments->buffer ? locate(commands->device, arguments->buffer, arguments->offset, &left)
                                               : arguments->range.address;
    if (!source)
        return leave_unchecked(commands, UNREADABLE);
    uint32_t count = left < size ? 0 : arguments->count;
    if (count > 1 && arguments->stride)
        count = MIN(count, (left - size) / arguments->stride + 1);
    job_set_source(job, source, arguments->stride, count);
    store_address(job->words + JOB_BUFFER, (uint64_t)arguments->buffer);
    job->words[ARGUMENTS_WANTED] = arguments->count;
    if (!arguments->count_buffer && !arguments->count_address)
        return true;
    job->words[JOB_FLAGS] |= FLAG_HAS_COUNT;
    job->words[ARGUMENTS_COUNT_LIMIT] = commands->device->features.properties.limits.maxDrawIndirectCount;
    return add_word(commands, job, ARGUMENTS_COUNT_AT, arguments->count_address, arguments->count_buffer,
                    arguments->count_offset);
}

bool job_obey_predicate(struct command_buffer *commands, struct job *job)
{
    const VkConditionalRenderingBeginInfoEXT *conditional = &commands->scope.conditional;
    if (!commands->scope.is_conditional)
        return true;
    job->words[JOB_FLAGS] |=
        FLAG_HAS_PREDICATE |
        (conditional->flags & VK_CONDITIONAL_RENDERING_INVERTED_BIT_EXT ? FLAG_INVERTS_PREDICATE : 0);
    return add_word(commands, job, ARGUMENTS_PREDICATE, commands->scope.predicate_address, conditional->buffer,
                    conditional->offset);
}

bool job_open_batch(struct command_buffer *commands, enum kernel kernel, bool is_unconditional)
{
    const char *obstacle = batch_open(commands, 1u << kernel, is_unconditional);
    return !obstacle || leave_unchecked(commands, obstacle);
}

bool job_open_contents(struct command_buffer *commands, bool follows_addresses)
{
    if (follows_addresses && !addresses_prepare(commands->device))
        return leave_unchecked(commands, OUT_OF_MEMORY);
    return job_open_batch(commands, KERNEL_CONTENTS, true);
}

// Returns its address, or 0.
static VkDeviceAddress add(struct command_buffer *commands, struct job *job, enum kernel kernel, uint32_t units)
{
    struct recording *recording = &commands->recording;
    struct mapped mapped = recording_map(recording, job->word_count * sizeof(uint32_t), sizeof(uint32_t));
    if (!mapped.words || !checker_reserve_counters(commands->device) ||
        !batch_add(commands, (struct task){mapped.address, units, kernel}))
        return leave_unchecked(commands, "its batch of checks was full");
    job->words[JOB_COUNTERS] = commands->device->checker.counters + job->site * FAULT_KINDS;
    job->words[JOB_RECORDING] = recording->id;
    job->words[JOB_COMMAND] = recording_add_command(recording, site_name(job->site), nullptr,
                                                    kernel == KERNEL_CONTENTS ? NO_INDEX : commands->action_count);
    memcpy(mapped.words, job->words, mapped.size);
    return mapped.address;
}

bool job_add_contents(struct command_buffer *commands, struct job *job)
{
    return add(commands, job, KERNEL_CONTENTS, job->words[JOB_COUNT]);
}

// The size of an indirect draw is a guess, and many small ones in one large index buffer must not each get the groups
// for all of it.
static uint32_t count_slices(const struct command_buffer *commands, const struct job *job)
{
    uint32_t most = SCANNING_GROUPS / job->words[DRAW_STEP];
    if (job->is_guess)
        most >>= MIN(commands->scope.units[KERNEL_INDICES] / GUESSED_GROUPS, 31);
    return MIN(job->likely_indices / job->words[JOB_COUNT] / INDICES_PER_SLICE + 1, MAX(most, 1));
}

bool job_add_arguments(struct command_buffer *commands, struct job *job, struct mapped *copy)
{
    uint32_t *words = job->words, count = words[JOB_COUNT], groups = 0;
    *copy = map_copy(commands, job, (COPY_ELEMENTS + (VkDeviceSize)MAX(count, 1) * words[JOB_ELEMENT_WORDS]) * 4);
    if (!copy->words)
        return leave_unchecked(commands, OUT_OF_MEMORY);
    if (!count) // the buffer is too short for even one, and a dispatch has no count to say so with
        memset(copy->words, 0, copy->size);
    if (words[JOB_TYPE] == TYPE_INDEXED_DRAW && job->likely_indices && count) {
        words[DRAW_STEP] = MIN(count, SCANNING_GROUPS);
        words[DRAW_SLICES] = count_slices(commands, job);
        groups = words[DRAW_STEP] * words[DRAW_SLICES];
    }
    VkDeviceAddress address = add(commands, job, KERNEL_ARGUMENTS, count + 1);
    if (address && groups && !batch_add(commands, (struct task){address, groups, KERNEL_INDICES}))
        leave_unchecked(commands, "its batch of checks was full");
    return address;
}

void arguments_redirect(struct arguments *arguments, const struct job *job, const struct mapped *copy)
{
    *arguments = (struct arguments){copy->buffer,
                                    copy->offset + COPY_ELEMENTS * sizeof(uint32_t),
                                    job->words[JOB_COUNT],
                                    job->words[JOB_ELEMENT_WORDS] * sizeof(uint32_t),
                                    job->words[JOB_FLAGS] & FLAG_HAS_COUNT ? copy->buffer : VK_NULL_HANDLE,
                                    copy->offset + COPY_COUNT * sizeof(uint32_t)};
}

void job_check_indirect_draw(struct command_buffer *commands, struct job *job, struct arguments *arguments)
{
    struct mapped copy;
    if (commands->scope.feeds_itself)
        leave_unchecked(commands, FED_BY_PASS);
    else if (job_read_buffers(commands, job, arguments) && job_obey_predicate(commands, job) &&
             job_add_arguments(commands, job, &copy) && pass_checks_ahead(commands))
        arguments_redirect(arguments, job, &copy);
}
