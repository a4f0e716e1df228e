// The input is a file of suppressions. Its first line also serves as the names that they are matched against.
#include "report/suppressions.h"
#include "tests/fuzz/support/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct span input = input_span(bytes, size);
    struct suppressions suppressions = {};
    struct text warnings = {};
    suppressions_read_text(&suppressions, input, "known.supp", &warnings);

    struct span line = span_split_line(&input);
    const char *name = arena_printf(&suppressions.arena, "%.*s", (int)MIN(line.length, 100), line.bytes);
    struct finding finding = {.check = size % CHECK_COUNT,
                              .shader = {.hash = size & 1, .name = name},
                              .source = {name, 12},
                              .command.name = "vkCmdDraw"};
    REQUIRE(!suppressions_match(&suppressions, &finding) || suppressions.list.count);
    REQUIRE(glob_matches_path("*", name));
    text_free(&warnings);
    arena_free(&suppressions.arena);
    return 0;
}
