// What was found and what was checked, on one device or on many. Not thread safe. A zeroed one is empty.
#pragma once

#include "base/array.h"
#include "base/checks.h"

struct reason {
    const char *text;
    uint64_t count;
};

struct reasons {
    uint64_t total;
    ARRAY(struct reason) list;
};

// X(field, the JSON object that holds it or nullptr, its key)
#define SUMMARY_COUNTS(X)                                                                                              \
    X(suppressed, nullptr, "suppressed")                                                                               \
    X(lost_records, nullptr, "lost_records")                                                                           \
    X(printed_lines, "printf", "lines")                                                                                \
    X(lost_lines, "printf", "lost")                                                                                    \
    X(shaders_checked, "shaders", "checked")                                                                           \
    X(shaders_excluded, "shaders", "excluded")                                                                         \
    X(accesses_checked, "accesses", "checked")                                                                         \
    X(accesses_proved, "accesses", "proved")                                                                           \
    X(accesses_robust, "accesses", "robust")

// What can go unchecked. Of commands, that is their shaders; of arguments, what a command reads from buffers.
#define SUMMARY_GROUPS(X) X(shaders) X(accesses) X(commands) X(arguments)

struct summary {
    const char *device; // nullptr when it covers several
    check_set checks;   // that were on
    uint64_t findings[CHECK_COUNT], repeats[CHECK_COUNT];
#define X(field, ...) uint64_t field;
    SUMMARY_COUNTS(X)
#undef X
#define X(group) struct reasons unchecked_##group;
    SUMMARY_GROUPS(X)
#undef X
    struct reasons notes;
    struct arena arena; // of the reasons
};

// Copies `text`. True if the list did not have it. The total grows even when memory runs out.
bool summary_add_reason(struct summary *summary, struct reasons *reasons, const char *text, uint64_t count);
uint64_t summary_findings(const struct summary *summary, enum severity severity);
// Whether work ran without checks that the user had not excluded, or a finding may have been lost.
bool summary_has_gaps(const struct summary *summary);
