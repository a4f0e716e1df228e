// Reads report files back, and merges what many devices and processes wrote. Zero one and set its arena, which must
// escape when memory runs out.
#pragma once

#include "base/finding.h"
#include "base/map.h"
#include "base/span.h"
#include "report/summary.h"

#include <jansson.h>

struct merged {
    struct arena *arena;
    ARRAY(struct finding *) findings; // distinct ones, and every printf line, as first seen
    uint32_t good_lines, bad_lines;
    const char *unknown_type; // of the first line that was skipped for it
    struct map processes;     // by id

    // Set by merged_finish.
    struct summary summary;
    uint32_t device_count;
    ARRAY(uint32_t) unfinished; // the process of each device that wrote no summary

    struct map distinct;
    ARRAY(json_t *) summaries; // the last of each device
    struct map summary_places;
};

// Skips lines that it cannot use, and says why on stderr unless `path` is nullptr.
void merged_read(struct merged *merged, struct span lines, const char *path);
void merged_finish(struct merged *merged);
const char *merged_scope(const struct merged *merged); // for write_summary_text
void merged_free(struct merged *merged);
