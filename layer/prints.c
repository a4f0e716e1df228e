#include "layer/prints.h"

#include "layer/attribution.h"

#include <string.h>

enum {
    STRAGGLER_MILLISECONDS = 20,
};

struct decoder {
    struct attribution attribution;
    uint32_t recording, command;
    struct arena command_arena, line_arena;
};

static bool add_buffer(struct device *device)
{
    struct prints *prints = &device->prints;
    size_t size = ((size_t)PRINT_MESSAGES + prints->capacity) * sizeof(uint32_t);
    uint32_t index = prints->buffer_count;
    struct mapped memory = mapped_alloc(device, size, READ_BY_HOST);
    if (!memory.words)
        return false;
    memset(memory.words, 0, size);
    memory.words[PRINT_CAPACITY] = prints->capacity;
    store_address(device->root.words + ROOT_PRINT_BUFFERS + 2 * index, memory.address);
    prints->buffers[index].memory = memory;
    prints->buffer_count++;
    return true;
}

bool prints_prepare(struct device *device)
{
    struct prints *prints = &device->prints;
    if (prints->buffer_count)
        return true;
    os_lock(&device->findings.mutex);
    prints->capacity = device->instance->settings.printf_buffer_size / sizeof(uint32_t);
    bool is_ready = prints->buffer_count || add_buffer(device);
    os_unlock(&device->findings.mutex);
    return is_ready;
}

static bool decode(struct device *device, struct decoder *decoder, const uint32_t *message, uint32_t length)
{
    struct attribution *attribution = &decoder->attribution;
    const struct shader *shader = attribution->shader;
    uint32_t counter = message[MESSAGE_COUNTER];
    if (!shader || counter - shader->first_counter >= shader->code.counter_count ||
        decoder->recording != message[MESSAGE_RECORDING] || decoder->command != message[MESSAGE_COMMAND]) {
        arena_reset(&decoder->command_arena);
        *attribution = (struct attribution){device, &decoder->command_arena};
        decoder->recording = message[MESSAGE_RECORDING];
        decoder->command = message[MESSAGE_COMMAND];
        if (!attribute_command(attribution, counter, decoder->recording, decoder->command))
            return false;
        shader = attribution->shader;
    }
    arena_reset(&decoder->line_arena);
    attribution->arena = &decoder->line_arena;
    const struct print_site *site = fault_print_site(&shader->code, counter - shader->first_counter);
    struct fault call = recorded_fault(attribution, counter, message + MESSAGE_INVOCATION, nullptr);
    struct finding finding;
    if (!site || length != MESSAGE_VALUES + site->word_count || !attribute_fault(attribution, &call, &finding))
        return false;
    report_print(device->report, &finding, site, message + MESSAGE_VALUES);
    return true;
}

static uint32_t claimed_words(const struct prints *prints, const struct print_buffer *buffer)
{
    return MIN(shared_load(buffer->memory.words + PRINT_CLAIMED), prints->capacity);
}

// Reports the messages that begin before `end`. False if it stopped at one that is still being written.
static bool read_messages(struct device *device, struct print_buffer *buffer, uint32_t end)
{
    struct decoder decoder = {};
    uint32_t capacity = device->prints.capacity;
    while (buffer->read < end) {
        const uint32_t *message = buffer->memory.words + PRINT_MESSAGES + buffer->read;
        uint32_t length = shared_load(message + MESSAGE_WORDS);
        if (!length)
            break;
        bool is_sound = length >= MESSAGE_VALUES && length <= capacity - buffer->read;
        if (!is_sound || !decode(device, &decoder, message, length))
            report_lost_lines(device->report, 1);
        buffer->read = is_sound ? buffer->read + length : capacity;
    }
    arena_free(&decoder.command_arena);
    arena_free(&decoder.line_arena);
    return buffer->read >= end;
}

static bool read_buffer(struct device *device, struct print_buffer *buffer, uint32_t end, enum moment moment)
{
    // A message that running work has claimed may lie before those of the work that the app has waited for.
    bool is_patient = moment == MOMENT_WAIT || moment == MOMENT_PROGRESS;
    bool is_done = read_messages(device, buffer, end);
    for (uint32_t i = 0; !is_done && is_patient && i < STRAGGLER_MILLISECONDS && work_sweep(device, false); i++) {
        os_sleep(1);
        is_done = read_messages(device, buffer, end);
    }
    uint32_t lost = shared_load(buffer->memory.words + PRINT_LOST);
    if (lost > buffer->lost)
        report_lost_lines(device->report, lost - buffer->lost);
    buffer->lost = lost;
    return is_done || lost; // the first message that did not fit leaves a gap at the end
}

static void clear(const struct prints *prints, struct print_buffer *buffer)
{
    memset(buffer->memory.words + PRINT_MESSAGES, 0, claimed_words(prints, buffer) * sizeof(uint32_t));
    buffer->memory.words[PRINT_LOST] = buffer->read = buffer->lost = 0;
    shared_publish(buffer->memory.words + PRINT_CLAIMED, 0);
}

static void flip(struct device *device)
{
    struct prints *prints = &device->prints;
    if (prints->buffer_count < 2 && !add_buffer(device))
        return;
    prints->current ^= 1;
    shared_publish(device->root.words + ROOT_PRINT_CHOICE, prints->current);
    prints->last_writer = work_running(device).newest;
    prints->is_draining = true;
}

void prints_read(struct device *device, enum moment moment)
{
    struct prints *prints = &device->prints;
    if (!prints_are_waiting(prints))
        return;
    struct print_buffer *current = &prints->buffers[prints->current], *other = &prints->buffers[prints->current ^ 1];
    struct work_span span = work_running(device);
    // Taken first: an invocation's later lines are in this buffer, and must not overtake those in the other.
    uint32_t end = claimed_words(prints, current);

    if (prints->is_draining) {
        bool is_done = read_buffer(device, other, claimed_words(prints, other), moment);
        if (span.oldest_running > prints->last_writer) {
            clear(prints, other);
            prints->is_draining = false;
        } else if (!is_done && moment != MOMENT_END) {
            return;
        }
    }
    read_buffer(device, current, end, moment);

    if (span.oldest_running > span.newest && work_lock_if_idle(device)) {
        if (device->work.newest == span.newest)
            clear(prints, current);
        os_unlock(&device->work.mutex);
    } else if (!prints->is_draining && end >= prints->capacity / 8 && moment != MOMENT_END) {
        flip(device);
    }
}

void prints_free(struct device *device)
{
    device->prints.buffer_count = 0;
    mapped_free(device, &device->prints.buffers[0].memory);
    mapped_free(device, &device->prints.buffers[1].memory);
}
