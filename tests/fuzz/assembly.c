// The input is assembly. What assembles must be readable, and print as text that assembles again.
#include "tests/fuzz/support/modules.h"

#include "spirv/text/text.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct text error = {};
    struct words words = {};
    words.items = spv_assemble("input.il", input_span(bytes, size), &words.count, &error);
    REQUIRE(!words.items != !error.length);
    if (words.items)
        require_printable(words);
    free(words.items);
    text_free(&error);
    return 0;
}
