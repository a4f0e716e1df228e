// Reading text as people write it. No result depends on the locale, which belongs to the app.
#pragma once

#include <stddef.h>
#include <stdint.h>

// Part of a string, with no terminator. Print one with "%.*s" and SPAN_PARTS.
struct span {
    const char *bytes;
    size_t length;
};

#define SPAN_PARTS(span) (int)(span).length, (span).bytes

struct span span_of(const char *string);
struct span span_trim(struct span span);    // of white space, no-break spaces and byte-order marks
struct span span_unquote(struct span span); // trims it, and drops one pair of quotes around it
// Takes what comes before the first of `separators` off `rest`. After the last piece, `rest->bytes` is nullptr.
struct span span_split(struct span *rest, const char *separators);
// The same for a line that ends in LF, CRLF or CR.
struct span span_split_line(struct span *rest);

// Letter case does not count, and `-` equals `_`.
bool span_is_name(struct span span, const char *name);
bool span_skip_name(struct span *span, const char *prefix); // takes the prefix off, if it is there

// Decimal, or hexadecimal after 0x. Takes the digits off `span`; false if there are none or too many.
bool span_take_number(struct span *span, uint64_t *number);

// nullptr if the bytes can be read as lines; otherwise why not, to follow a file's name in a message.
const char *span_why_not_text(struct span span);

// `*` matches any run of characters, and `?` any one. Letter case does not count, and `\` equals `/`.
bool glob_matches(const char *glob, const char *string);
