// The input is a report file, which is written in each format of `vksan report`.
#include "cli/formats.h"
#include "tests/fuzz/support/fuzz.h"

#include "report/suppressions.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct arena arena = {};
    struct merged merged = {&arena};
    merged_read(&merged, input_span(bytes, size), nullptr);
    merged_finish(&merged);

    struct conversion conversion = {&merged, &arena, "/src"};
    struct text text = {}, warnings = {};
    array_each(finding, &merged.findings)
        require_writable(*finding);
    write_sarif(&text, &conversion);
    require_json(&text);
    text_clear(&text);
    write_junit(&text, &conversion);
    require_harmless(&text);

    text_clear(&text);
    write_baseline(&text, &conversion);
    struct suppressions baseline = {};
    suppressions_read_text(&baseline, span_of(text_string(&text)), "baseline", &warnings);
    REQUIRE(!warnings.length);

    arena_free(&baseline.arena);
    text_free(&text);
    merged_free(&merged);
    arena_free(&arena);
    return 0;
}
