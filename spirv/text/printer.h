// Shared by the disassembler's files.
#pragma once

#include "spirv/text/syntax.h"

struct spv_spelling {
    const char *text;            // nullptr for a plain `%12`
    const struct spv_inst *name; // the OpName that the text carries
    uint32_t length;
    bool is_in_place, must_be_declared;
};

struct spv_printer {
    struct spv_module *m;
    struct text *out;
    struct spv_spelling *spellings; // by id; nullptr for the raw form
    spv_id first_imports[SPV_SET_COUNT];
    ARRAY(const struct spv_inst *) annotations; // of the result being printed
};

// In quotes, with escapes for all that a terminal or an editor could act on. Returns the end.
// `out` needs room for 4 * strlen(string) + 2 bytes.
char *spv_quote(const char *string, char *out);
