#include "tests/fuzz/support/fuzz.h"

#include "report/write.h"

#include <jansson.h>
#include <stdio.h>
#include <string.h>

void broken_promise(const char *file, int line, const char *condition)
{
    fprintf(stderr, "%s:%d: broken promise: %s\n", file, line, condition);
    abort();
}

void take_tail(struct span *input, void *to, size_t size)
{
    size_t taken = MIN(size, input->length);
    input->length -= taken;
    memset(to, 0, size);
    memcpy(to, input->bytes + input->length, taken);
}

void require_harmless(const struct text *text)
{
    for (size_t i = 0; i < text->length; i++)
        REQUIRE((unsigned char)text->bytes[i] >= ' ' || text->bytes[i] == '\n' || text->bytes[i] == '\t');
    json_t *utf8 = json_string(text_string(text));
    REQUIRE(utf8);
    json_decref(utf8);
}

void require_json(const struct text *text)
{
    json_t *value = json_loadb(text->bytes, text->length, JSON_DECODE_INT_AS_REAL, nullptr);
    REQUIRE(value);
    json_decref(value);
}

void require_writable(const struct finding *finding)
{
    struct text text = {};
    write_finding_text(&text, finding, false);
    require_harmless(&text);
    text_clear(&text);
    write_finding_json(&text, finding);
    require_json(&text);
    text_free(&text);
}
