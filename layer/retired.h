// Places in shared memory that running work may still read, oldest first. A zeroed one is empty. Not thread safe.
#pragma once

#include "base/array.h"

// Work is numbered in the order of its submission.
struct work_span {
    uint64_t oldest_running, newest;
};

struct retired_place {
    uint32_t offset;
    uint64_t last_reader;
};

struct retired {
    ARRAY(struct retired_place) places; // from `first` on
    uint32_t first;
};

// Without the memory for this, the place is never reused.
void retired_add(struct retired *retired, uint32_t offset, struct work_span work);
uint32_t retired_take(struct retired *retired, struct work_span work); // one that no work can read any more, or 0
void retired_free(struct retired *retired);
