// What `vksan report` can turn a report into. Each is one format_NAME.c.
#pragma once

#include "base/text.h"
#include "cli/merged.h"

struct conversion {
    const struct merged *merged;
    struct arena *arena;
    const char *source_root; // absolute; may be nullptr
    bool color;
};

void write_sarif(struct text *text, const struct conversion *conversion);
void write_junit(struct text *text, const struct conversion *conversion);
void write_baseline(struct text *text, const struct conversion *conversion);

// With forward slashes, and relative to the source root if it lies there.
const char *portable_path(const struct conversion *conversion, const char *path);
const char *finding_as_text(const struct conversion *conversion, const struct finding *finding);
const char *summary_as_text(const struct conversion *conversion);
// Whether the report fails to show that all was checked.
bool is_inconclusive(const struct merged *merged);
