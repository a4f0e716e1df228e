#include "report/print_format.h"

#include "base/span.h"
#include "report/escape.h"

#include <stdio.h>
#include <string.h>

enum {
    WIDEST_FIELD = 1024,
};

// Text to copy, and then a value unless `conversion` is 0.
struct print_piece {
    struct span text;
    char conversion;
    bool is_plain;      // no flags, width or precision
    char specifier[24]; // for the C library
    struct print_value value;
    uint32_t first_word;
};

struct specifier {
    struct span flags;
    int width, precision; // -1 if absent
    uint32_t stars, components;
    char conversion;
};

struct compiler {
    const struct print_site *site;
    struct print_format *format;
    struct arena *arena;
    struct span rest;
    const char *specifier_start;
    uint32_t next_value, next_word;
};

static void complain(struct compiler *c, const char *complaint)
{
    if (!c->format->problem)
        c->format->problem = arena_printf(c->arena, "\"%.*s\" %s", (int)MIN(c->rest.bytes - c->specifier_start, 40),
                                          c->specifier_start, complaint);
}

// Takes up to `most` characters that are all in `set`.
static struct span take(struct compiler *c, const char *set, size_t most)
{
    struct span taken = {c->rest.bytes, 0};
    while (taken.length < MIN(most, c->rest.length) && strchr(set, taken.bytes[taken.length]))
        taken.length++;
    if (taken.length)
        c->rest = (struct span){taken.bytes + taken.length, c->rest.length - taken.length};
    return taken;
}

static int take_field(struct compiler *c, struct specifier *specifier)
{
    if (take(c, "*", 1).length) {
        specifier->stars++;
        return -1;
    }
    struct span digits = take(c, "0123456789", SIZE_MAX);
    uint64_t number;
    if (!digits.length)
        return -1;
    if (span_take_number(&digits, &number) && number <= WIDEST_FIELD)
        return (int)number;
    complain(c, "asks for more than 1024 characters");
    return -1;
}

static struct specifier take_specifier(struct compiler *c)
{
    struct specifier specifier = {.flags = take(c, "-+ #0", SIZE_MAX), .precision = -1, .components = 1};
    specifier.width = take_field(c, &specifier);
    if (take(c, ".", 1).length) {
        bool has_digits = c->rest.length && strchr("*0123456789", c->rest.bytes[0]);
        specifier.precision = has_digits ? take_field(c, &specifier) : 0;
    }
    if (take(c, "v", 1).length) {
        struct span size = take(c, "0123456789", 1);
        specifier.components = size.length ? (uint32_t)(size.bytes[0] - '0') : 0;
    }
    take(c, "hljztL", 2); // the value's type gives the width
    struct span conversion = take(c, "diuoxXfFeEgGaApcsn", 1);
    specifier.conversion = conversion.length ? conversion.bytes[0] : '\0';
    return specifier;
}

static uint32_t words_of_scalar(struct print_value value)
{
    return value.bits > 32 ? 2 : 1;
}

static bool take_value(struct compiler *c, struct print_piece *piece)
{
    if (c->next_value == c->site->value_count)
        return false;
    piece->value = c->site->values[c->next_value];
    piece->first_word = c->next_word;
    uint32_t size = words_of_scalar(piece->value) * piece->value.components;
    if (size > c->site->word_count - c->next_word)
        return false;
    c->next_value++;
    c->next_word += size;
    return true;
}

// A conversion that does not suit the value gives way to the one that does.
static char choose_conversion(struct compiler *c, const struct specifier *specifier, struct print_value value)
{
    char asked = specifier->conversion;
    if (asked == 'u' && value.bits == 64 && take(c, "l", 1).length)
        asked = 'x'; // "%ul" has always been hexadecimal
    bool is_float = value.kind == PRINT_FLOAT;
    if (specifier->components != value.components)
        complain(c, value.components == 1 ? "is given a scalar" : "is given a vector of another size");
    if (strchr("csn", asked))
        complain(c, "cannot be printed from a shader");
    else if (is_float != (strchr("fFeEgGaA", asked) != nullptr))
        complain(c, is_float ? "is given a floating-point number" : "is not given a floating-point number");
    else if (asked == 'p' && value.bits != 64)
        complain(c, "is not given a pointer");
    else
        return asked == 'i' ? 'd' : asked;
    return is_float ? 'f' : value.kind == PRINT_SINT ? 'd' : value.kind == PRINT_POINTER ? 'p' : 'u';
}

static void build_specifier(struct print_piece *piece, const struct specifier *asked)
{
    char conversion = piece->conversion, *out = piece->specifier;
    *out++ = '%';
    for (const char *flag = conversion == 'p' ? "-" : strchr("du", conversion) ? "-+ 0" : "-+ 0#"; *flag; flag++)
        if (memchr(asked->flags.bytes, *flag, asked->flags.length))
            *out++ = *flag;
    if (asked->width > 0)
        out += snprintf(out, 5, "%d", MIN(asked->width, WIDEST_FIELD));
    if (asked->precision >= 0 && conversion != 'p')
        out += snprintf(out, 6, ".%d", MIN(asked->precision, WIDEST_FIELD));
    piece->is_plain = out == piece->specifier + 1;
    snprintf(out, 4, "%s%c", strchr("duoxX", conversion) ? "ll" : "", conversion == 'p' ? 's' : conversion);
}

// What cannot be filled in stays in the line as it was written.
static void compile_specifier(struct compiler *c, struct print_piece *piece)
{
    struct specifier specifier = take_specifier(c);
    if (specifier.stars)
        complain(c, "takes its width from a value, which a shader cannot do");
    for (uint32_t i = 0; specifier.conversion && i < specifier.stars; i++)
        take_value(c, piece);
    if (!specifier.conversion || !take_value(c, piece)) {
        complain(c, specifier.conversion ? "has no value" : "is not a specifier; write %% for a percent sign");
        piece->text.length = (size_t)(c->rest.bytes - piece->text.bytes);
        return;
    }
    piece->conversion = choose_conversion(c, &specifier, piece->value);
    build_specifier(piece, &specifier);
}

bool print_format_compile(struct print_format *format, const struct print_site *site, struct arena *arena)
{
    *format = (struct print_format){};
    const char *copy = arena_string(arena, site->format ? site->format : "");
    if (!copy)
        return false;
    struct compiler c = {site, format, arena, span_of(copy)};
    while (c.rest.length) {
        struct print_piece piece = {.text = span_split(&c.rest, "%")};
        c.specifier_start = piece.text.bytes + piece.text.length;
        if (take(&c, "%", 1).length)
            piece.text.length++;
        else if (c.rest.bytes)
            compile_specifier(&c, &piece);
        if (!array_push(arena, &format->pieces, piece))
            return false;
    }
    if (c.next_value < site->value_count && !format->problem)
        format->problem = arena_printf(arena, "it uses %u of its %u values", c.next_value, site->value_count);
    return true;
}

static void append_scalar(const struct print_piece *piece, const uint32_t *words, struct text *line)
{
    uint32_t bits = piece->value.bits;
    uint64_t raw = bits > 32 ? words[0] | (uint64_t)words[1] << 32 : words[0];
    if (piece->value.kind == PRINT_FLOAT) {
        float single;
        double wide;
        memcpy(&single, words, sizeof(single));
        memcpy(&wide, &raw, sizeof(wide));
        size_t start = line->length;
        text_printf(line, piece->specifier, bits > 32 ? wide : (double)single);
        // The app's locale may have a decimal comma, which would read as the next component.
        for (size_t i = start; i < line->length; i++)
            line->bytes[i] = line->bytes[i] == ',' ? '.' : line->bytes[i];
    } else if (piece->conversion == 'p') {
        char address[20];
        snprintf(address, sizeof(address), "0x%llx", (unsigned long long)raw);
        text_printf(line, piece->specifier, address);
    } else if (piece->conversion == 'd') {
        int64_t number = bits > 32 ? (int64_t)raw : (int32_t)raw;
        if (piece->is_plain)
            text_signed(line, number);
        else
            text_printf(line, piece->specifier, (long long)number);
    } else {
        uint64_t number = bits == 8 || bits == 16 ? raw & ((1u << bits) - 1) : raw;
        if (piece->is_plain && piece->conversion == 'u')
            text_unsigned(line, number);
        else
            text_printf(line, piece->specifier, (unsigned long long)number);
    }
}

void print_format_apply(const struct print_format *format, const uint32_t *words, struct text *line)
{
    array_each(piece, &format->pieces) {
        text_append(line, piece->text.bytes, piece->text.length);
        for (uint32_t i = 0; piece->conversion && i < piece->value.components; i++) {
            text_puts(line, i ? ", " : "");
            append_scalar(piece, words + piece->first_word + i * words_of_scalar(piece->value), line);
        }
    }
}
