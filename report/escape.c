#include "report/escape.h"

#include <string.h>

enum {
    BAD_BYTE = -1,
};

// Decodes one character and steps past it, or past one byte if that is not the start of well-formed UTF-8.
static int32_t take_character(const char **cursor)
{
    static const int32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *at = (const unsigned char *)(*cursor)++;
    if (at[0] < 0x80)
        return at[0];
    int length = at[0] >= 0xF8 ? 0 : at[0] >= 0xF0 ? 4 : at[0] >= 0xE0 ? 3 : at[0] >= 0xC0 ? 2 : 0;
    int32_t code = at[0] & (0x7F >> length);
    for (int i = 1; i < length; i++) {
        if ((at[i] & 0xC0) != 0x80)
            return BAD_BYTE;
        code = code << 6 | (at[i] & 0x3F);
    }
    if (!length || code < smallest[length] || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF))
        return BAD_BYTE;
    *cursor += length - 1;
    return code;
}

// Also those that reorder the text around them, and the two that XML forbids.
static bool is_control(int32_t code)
{
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069) || code == 0xFFFE || code == 0xFFFF;
}

typedef void escaper(struct text *text, int32_t code, unsigned char first_byte);

// Copies runs of ordinary characters whole, and hands control codes, bad bytes and `special` ones to `escape`.
static inline void append_escaped(struct text *text, const char *string, bool (*is_special)(char c), escaper *escape)
{
    const char *run = string, *at = string;
    while (*at) {
        if (*at >= ' ' && *at <= '~' && !is_special(*at)) {
            at++;
            continue;
        }
        const char *start = at;
        int32_t code = take_character(&at);
        if (code < 0x80 || is_control(code)) {
            text_append(text, run, (size_t)(start - run));
            escape(text, code, (unsigned char)*start);
            run = at;
        }
    }
    text_append(text, run, (size_t)(at - run));
}

static bool is_special_in_json(char c)
{
    return c == '"' || c == '\\';
}

static void escape_json(struct text *text, int32_t code, unsigned char first_byte)
{
    if (code == '\n' || code == '\t')
        text_puts(text, code == '\n' ? "\\n" : "\\t");
    else if (!is_control(code))
        text_append(text, (char[]){'\\', (char)first_byte}, 2);
    else
        text_printf(text, "\\u%04x", code == BAD_BYTE ? 0xFFFD : code);
}

void text_json_string(struct text *text, const char *string)
{
    text_putc(text, '"');
    append_escaped(text, string, is_special_in_json, escape_json);
    text_putc(text, '"');
}

static bool is_never_special(char)
{
    return false;
}

static void escape_shown(struct text *text, int32_t code, unsigned char first_byte)
{
    if (code == '\t')
        text_putc(text, '\t');
    else if (code < 0x80)
        text_printf(text, "\\x%02x", first_byte);
    else
        text_printf(text, "\\u%04x", code);
}

void text_shown(struct text *text, const char *string)
{
    append_escaped(text, string, is_never_special, escape_shown);
}

static void escape_shown_lines(struct text *text, int32_t code, unsigned char first_byte)
{
    if (code == '\n')
        text_putc(text, '\n');
    else
        escape_shown(text, code, first_byte);
}

void text_shown_lines(struct text *text, const char *string)
{
    append_escaped(text, string, is_never_special, escape_shown_lines);
}

static bool is_special_in_xml(char c)
{
    return c == '<' || c == '>' || c == '&' || c == '"';
}

static void escape_xml(struct text *text, int32_t code, unsigned char first_byte)
{
    if (is_control(code) && code != '\n')
        escape_shown(text, code, first_byte);
    else
        text_puts(text, code == '<'   ? "&lt;"
                        : code == '>' ? "&gt;"
                        : code == '&' ? "&amp;"
                        : code == '"' ? "&quot;"
                                      : "&#10;");
}

void text_xml(struct text *text, const char *string)
{
    append_escaped(text, string, is_special_in_xml, escape_xml);
}

void text_unsigned(struct text *text, uint64_t number)
{
    char digits[20];
    size_t start = sizeof(digits);
    do
        digits[--start] = (char)('0' + number % 10);
    while (number /= 10);
    text_append(text, digits + start, sizeof(digits) - start);
}

void text_signed(struct text *text, int64_t number)
{
    if (number < 0)
        text_putc(text, '-');
    text_unsigned(text, number < 0 ? 0 - (uint64_t)number : (uint64_t)number);
}
