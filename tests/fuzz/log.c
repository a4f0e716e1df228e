// The input is what a GPU has written to the log and to the print buffer of a real device under the layer.
#include "layer/device.h"
#include "tests/fuzz/support/fuzz.h"

#include "tests/fuzz/support/used_device.h"
#include "tests/rigged/rig.h"

#include <string.h>

static struct rig *rig;
static struct device *device;

// The driver's compiler leaks, and is the only C++ here.
const char *__lsan_default_suppressions()
{
    return "leak:libstdc++";
}

// Most words that name a counter are moved near the real ones, which chance would seldom find.
static uint32_t near_counters(uint32_t word)
{
    return word >> 31 ? word << 1 : (word >> 30 ? device->checker.counters : ROOT_HEAP) + (word & 0xFFF);
}

static void write_log(struct span bytes, uint32_t claimed)
{
    uint32_t *log = device->log.words + LOG_RECORDS, count = (uint32_t)bytes.length / sizeof(uint32_t) / RECORD_WORDS;
    memcpy(log, bytes.bytes, bytes.length);
    for (uint32_t *record = log; record < log + count * RECORD_WORDS; record += RECORD_WORDS) {
        uint32_t length = RECORD_WORDS - (record[RECORD_WORDS - 1] == UINT32_MAX);
        record[RECORD_COUNTER] = near_counters(record[RECORD_COUNTER]) + length * RECORD_LENGTH_UNIT;
    }
    // Reading a full log is slow, so it is seldom claimed.
    bool is_any_count = hash_bytes(bytes.bytes, bytes.length, claimed) % 1024 == 0;
    device->log.words[LOG_COUNT] = is_any_count ? claimed : count + claimed % 2;
    device->findings.taken = device->findings.reported.count = 0;
}

static void write_prints(struct span bytes, uint32_t claimed, uint32_t lost)
{
    uint32_t *buffer = device->prints.buffers[device->prints.current].memory.words, *words = buffer + PRINT_MESSAGES;
    uint32_t count = MIN(bytes.length / sizeof(uint32_t), device->prints.capacity);
    memcpy(words, bytes.bytes, count * sizeof(uint32_t));
    for (uint64_t at = 0; at + MESSAGE_COUNTER < count && words[at]; at += words[at])
        words[at + MESSAGE_COUNTER] = near_counters(words[at + MESSAGE_COUNTER]);
    buffer[PRINT_CLAIMED] = claimed;
    buffer[PRINT_LOST] = lost;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    if (!device) {
        rig = rig_load();
        device = rig->device_of(open_used_device());
        REQUIRE(device->prints.buffer_count && device->checker.counters);
    }
    struct span input = input_span(bytes, MIN(size, LOG_CAPACITY));
    struct {
        uint32_t records, print_words, lost_lines, moment;
    } counts;
    take_tail(&input, &counts, sizeof(counts));

    os_lock(&device->findings.mutex);
    write_log(input, counts.records);
    write_prints(input, counts.print_words, counts.lost_lines);
    os_unlock(&device->findings.mutex);
    rig->findings_read(device, counts.moment % MOMENT_END);
    rig->findings_read(device, MOMENT_END);
    REQUIRE(!device->findings.pending.count);
    return 0;
}
