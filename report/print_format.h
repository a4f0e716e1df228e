// The format of a debugPrintfEXT call, checked once against the types of its values and then applied to many lines.
// The C library sees only conversions that were rebuilt from checked parts.
#pragma once

#include "base/array.h"
#include "base/text.h"
#include "instrument/instrument.h"

struct print_format {
    ARRAY(struct print_piece) pieces;
    const char *problem; // the first thing that is wrong with the format, or nullptr
};

// Copies what it needs of `site` to `arena`. False when memory runs out.
bool print_format_compile(struct print_format *format, const struct print_site *site, struct arena *arena);
// `words` holds the site's `word_count` values.
void print_format_apply(const struct print_format *format, const uint32_t *words, struct text *line);
