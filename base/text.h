// A growing heap string. A zeroed one is empty. When memory runs out it stops growing and `failed` stays set.
#pragma once

#include "base/arena.h"

struct text {
    char *bytes;
    size_t length, capacity;
    bool failed;
};

void text_append(struct text *text, const char *bytes, size_t length);
void text_puts(struct text *text, const char *string);
void text_printf(struct text *text, const char *format, ...) PRINTF_LIKE(2, 3);
void text_vprintf(struct text *text, const char *format, va_list values) PRINTF_LIKE(2, 0);
const char *text_string(const struct text *text); // never nullptr; valid until the next change
void text_clear(struct text *text);
void text_free(struct text *text);

static inline void text_putc(struct text *text, char c)
{
    text_append(text, &c, 1);
}
