// What the fuzz targets share. Each target defines LLVMFuzzerTestOneInput.
#pragma once

#include "base/finding.h"
#include "base/span.h"
#include "base/text.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

// Aborts, which libFuzzer takes for a crash.
#define REQUIRE(condition) ((condition) ? (void)0 : broken_promise(__FILE__, __LINE__, #condition))
[[noreturn]] void broken_promise(const char *file, int line, const char *condition);

static inline struct span input_span(const uint8_t *bytes, size_t size)
{
    return (struct span){(const char *)bytes, size};
}

// Takes bytes off the end of the input, so that its start stays readable as text. What it lacks is zero.
void take_tail(struct span *input, void *to, size_t size);

// Valid UTF-8, with no control code but tabs and line ends.
void require_harmless(const struct text *text);
void require_json(const struct text *text);
// Writes the finding as text and as JSON, and requires the above of them.
void require_writable(const struct finding *finding);
