// The input is a printf format, and at its end the types and bits of the values.
#include "report/print_format.h"
#include "tests/fuzz/support/fuzz.h"

#include <string.h>

enum {
    MOST_VALUES = 4,
    MOST_COMPONENTS = 16,
};

static struct print_value value_from(uint8_t choice)
{
    static const struct print_value scalars[] = {
        {PRINT_SINT, 32},  {PRINT_SINT, 8},   {PRINT_SINT, 16}, {PRINT_SINT, 64},   {PRINT_UINT, 8},
        {PRINT_UINT, 16},  {PRINT_UINT, 32},  {PRINT_UINT, 64}, {PRINT_FLOAT, 8},   {PRINT_FLOAT, 16},
        {PRINT_FLOAT, 32}, {PRINT_FLOAT, 64}, {PRINT_BOOL, 32}, {PRINT_POINTER, 64}};
    struct print_value value = scalars[choice % COUNT_OF(scalars)];
    value.components = value.kind == PRINT_POINTER ? 1 : choice / COUNT_OF(scalars) % MOST_COMPONENTS + 1;
    return value;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct span input = input_span(bytes, size);
    struct {
        uint8_t count, types[MOST_VALUES];
        uint8_t bits[2][4];
    } tail;
    take_tail(&input, &tail, sizeof(tail));

    struct arena arena = {};
    struct print_value values[MOST_VALUES];
    struct print_site site = {arena_printf(&arena, "%.*s", SPAN_PARTS(input)), values, tail.count % (MOST_VALUES + 1)};
    for (uint32_t i = 0; i < site.value_count; i++) {
        values[i] = value_from(tail.types[i]);
        site.word_count += values[i].components * (values[i].bits > 32 ? 2 : 1);
    }
    uint32_t *words = arena_new(&arena, uint32_t, site.word_count);
    for (uint32_t i = 0; i < site.word_count; i++)
        memcpy(words + i, tail.bits[i % 2], sizeof(*words));

    struct print_format format;
    struct text line = {};
    REQUIRE(print_format_compile(&format, &site, &arena));
    print_format_apply(&format, words, &line);
    REQUIRE(strlen(text_string(&line)) == line.length);
    require_writable(&(struct finding){CHECK_PRINTF, SEVERITY_INFO, .message = text_string(&line)});
    text_free(&line);
    arena_free(&arena);
    return 0;
}
