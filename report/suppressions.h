// A file of `check:glob` lines. Once read, safe to ask from many threads. A zeroed one is empty.
#pragma once

#include "base/array.h"
#include "base/finding.h"
#include "base/span.h"
#include "base/text.h"

struct suppression {
    check_set checks;
    const char *glob;
};

struct suppressions {
    ARRAY(struct suppression) list;
    check_set checks; // that any line names
    struct arena arena;
};

// Each adds a line to `warnings` for whatever it cannot use.
void suppressions_read_text(struct suppressions *suppressions, struct span text, const char *path,
                            struct text *warnings);
void suppressions_read_file(struct suppressions *suppressions, const char *path, struct text *warnings);

bool suppressions_match(const struct suppressions *suppressions, const struct finding *finding);

// A glob matches a path if it matches the whole, or all that follows one of its separators.
bool glob_matches_path(const char *glob, const char *path);
