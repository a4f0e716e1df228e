#include "base/span.h"

#include "base/arena.h"

#include <stdckdint.h>
#include <string.h>

struct span span_of(const char *string)
{
    return (struct span){string, strlen(string)};
}

static struct span after(struct span span, size_t count)
{
    return (struct span){span.bytes + count, span.length - count};
}

static size_t blank_length(struct span span, bool at_end)
{
    static const char *const blanks[] = {" ", "\t", "\r", "\n", "\v", "\f", "\xC2\xA0", "\xEF\xBB\xBF"};
    for (size_t i = 0; i < COUNT_OF(blanks); i++) {
        size_t length = strlen(blanks[i]);
        if (length <= span.length && memcmp(span.bytes + (at_end ? span.length - length : 0), blanks[i], length) == 0)
            return length;
    }
    return 0;
}

struct span span_trim(struct span span)
{
    for (size_t length; (length = blank_length(span, false));)
        span = after(span, length);
    for (size_t length; (length = blank_length(span, true));)
        span.length -= length;
    return span;
}

struct span span_unquote(struct span span)
{
    span = span_trim(span);
    if (span.length < 2 || (span.bytes[0] != '"' && span.bytes[0] != '\''))
        return span;
    bool is_one_pair = memchr(span.bytes + 1, span.bytes[0], span.length - 1) == span.bytes + span.length - 1;
    return is_one_pair ? (struct span){span.bytes + 1, span.length - 2} : span;
}

struct span span_split(struct span *rest, const char *separators)
{
    struct span piece = {rest->bytes, 0};
    while (piece.length < rest->length && !(piece.bytes[piece.length] && strchr(separators, piece.bytes[piece.length])))
        piece.length++;
    *rest = piece.length < rest->length ? after(*rest, piece.length + 1) : (struct span){};
    return piece;
}

struct span span_split_line(struct span *rest)
{
    struct span line = span_split(rest, "\r\n");
    if (rest->length && line.bytes[line.length] == '\r' && rest->bytes[0] == '\n')
        *rest = after(*rest, 1);
    return line;
}

static int lower(char c)
{
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

static int name_letter(char c)
{
    return c == '-' ? '_' : lower(c);
}

bool span_skip_name(struct span *span, const char *prefix)
{
    size_t length = 0;
    for (; prefix[length]; length++)
        if (length == span->length || name_letter(span->bytes[length]) != name_letter(prefix[length]))
            return false;
    *span = after(*span, length);
    return true;
}

bool span_is_name(struct span span, const char *name)
{
    return span_skip_name(&span, name) && !span.length;
}

bool span_take_number(struct span *span, uint64_t *number)
{
    static const char digits[] = "0123456789abcdef";
    size_t base = span_skip_name(span, "0x") ? 16 : 10, count = 0;
    *number = 0;
    for (const char *digit; count < span->length && (digit = memchr(digits, lower(span->bytes[count]), base)); count++)
        if (ckd_mul(number, *number, base) || ckd_add(number, *number, digit - digits))
            return false;
    *span = after(*span, count);
    return count > 0;
}

const char *span_why_not_text(struct span span)
{
    if (span.length >= 2 && (memcmp(span.bytes, "\xFF\xFE", 2) == 0 || memcmp(span.bytes, "\xFE\xFF", 2) == 0))
        return "is saved as UTF-16; save it as UTF-8";
    return span.length && memchr(span.bytes, 0, span.length) ? "holds zero bytes; save it as UTF-8 text" : nullptr;
}

static int path_letter(char c)
{
    return c == '\\' ? '/' : lower(c);
}

static const char *next_character(const char *at)
{
    do
        at++;
    while ((*at & 0xC0) == 0x80);
    return at;
}

bool glob_matches(const char *glob, const char *string)
{
    // Only the last star ever needs to take more, so there is no recursion.
    const char *after_star = nullptr, *star_end = nullptr;
    while (*string) {
        if (*glob == '*') {
            after_star = ++glob;
            star_end = string;
        } else if (*glob == '?') {
            glob++;
            string = next_character(string);
        } else if (path_letter(*glob) == path_letter(*string)) {
            glob++;
            string++;
        } else if (after_star) {
            glob = after_star;
            string = ++star_end;
        } else {
            return false;
        }
    }
    return !glob[strspn(glob, "*")];
}
