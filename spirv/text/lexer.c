#include "spirv/text/assembler.h"

static bool is_line_end(char c)
{
    return c == '\n' || c == '\r';
}

static const char *skip_comment(const struct spv_assembler *a, const char *at)
{
    while (at < a->end && !is_line_end(*at))
        at++;
    return at;
}

static const char *skip_string(struct spv_assembler *a, const char *quote)
{
    for (const char *at = quote + 1; at < a->end && !is_line_end(*at); at++) {
        if (*at == '"')
            return at + 1;
        at += *at == '\\' && at + 1 < a->end && !is_line_end(at[1]);
    }
    spv_fail_at(a, quote, "the string does not end on its line");
}

static const char *skip_name(const struct spv_assembler *a, const char *at)
{
    while (at < a->end && spv_is_name_character(*at))
        at++;
    return at;
}

// Brackets only help the eye.
static const char *skip_space(const struct spv_assembler *a, const char *at, bool *has_comma)
{
    for (; at < a->end; at++) {
        if (*at == ',')
            *has_comma = true;
        else if (*at == ';')
            return skip_comment(a, at);
        else if (*at == '\xC2' && at + 1 < a->end && at[1] == '\xA0') // a no-break space, pasted from a web page
            at++;
        else if (*at != ' ' && *at != '\t' && *at != '[' && *at != ']')
            break;
    }
    return at;
}

static void advance(struct spv_assembler *a)
{
    a->token.follows_comma = false;
    const char *start = skip_space(a, a->next, &a->token.follows_comma), *end = start + (start < a->end);
    if (start == a->end) {
        a->token.kind = SPV_TOKEN_END;
    } else if (*start == '%') {
        a->token.kind = SPV_TOKEN_ID;
        end = skip_name(a, end < a->end && *end == '"' ? skip_string(a, end) : end);
        if (end == start + 1)
            spv_fail_at(a, start, "expected a name or a number after '%%'");
    } else if (spv_is_name_character(*start) || *start == '-' || *start == '+') {
        a->token.kind = SPV_TOKEN_WORD;
        for (end = skip_name(a, end); end < a->end && (*end == '-' || *end == '+');)
            end = skip_name(a, end + 1);
    } else if (is_line_end(*start)) {
        a->token.kind = SPV_TOKEN_LINE_END;
    } else if (*start == '=' || (*start && strchr("\":(){}<>|!", *start))) {
        a->token.kind = *start;
        end = *start == '"' ? skip_string(a, start) : end;
    } else if (*start > ' ' && *start < 0x7F) {
        spv_fail_at(a, start, "unexpected character '%c'", *start);
    } else {
        spv_fail_at(a, start, "unexpected byte 0x%02x", (unsigned char)*start);
    }
    a->token.text = (struct span){start, (size_t)(end - start)};
    a->next = end;
}

struct spv_token spv_take(struct spv_assembler *a)
{
    struct spv_token token = a->token;
    advance(a);
    a->blame = token.text.bytes;
    return token;
}

struct spv_token spv_peek(struct spv_assembler *a, int ahead)
{
    struct spv_token current = a->token;
    const char *next = a->next;
    while (ahead--)
        advance(a);
    struct spv_token found = a->token;
    a->token = current;
    a->next = next;
    return found;
}

void spv_rewind(struct spv_assembler *a, const char *to)
{
    a->next = to;
    advance(a);
}

bool spv_accept(struct spv_assembler *a, char kind)
{
    if (a->token.kind != kind)
        return false;
    spv_take(a);
    return true;
}

void spv_fail_expecting(struct spv_assembler *a, const char *description)
{
    a->blame = a->token.text.bytes;
    if (a->token.kind == SPV_TOKEN_END || a->token.kind == SPV_TOKEN_LINE_END)
        spv_fail(a->m, "expected %s before the end of the %s", description, a->token.kind ? "line" : "file");
    spv_fail(a->m, "expected %s, not '%.*s'", description, SPV_SHOWN(a->token.text));
}

struct spv_token spv_expect(struct spv_assembler *a, char kind, const char *description)
{
    if (a->token.kind != kind)
        spv_fail_expecting(a, description);
    return spv_take(a);
}

const char *spv_unquote(struct spv_assembler *a, const char *quote)
{
    const char *end = skip_string(a, quote) - 1;
    char *string = spv_new(a->m, char, (size_t)(end - quote)), *out = string;
    for (const char *at = quote + 1; at < end; at++) {
        static const char letters[] = "nrt\"\\", special[] = "\n\r\t\"\\";
        const char *from = at, *letter = *at == '\\' && at[1] ? strchr(letters, at[1]) : nullptr;
        uint64_t code = (unsigned char)*at;
        if (letter) {
            code = (unsigned char)special[letter - letters];
            at++;
        } else if (*at == '\\') {
            bool has_room = at[1] == 'x' && end - at >= 4;
            char digits[] = {'0', 'x', has_room ? at[2] : ' ', has_room ? at[3] : ' '};
            struct span number = {digits, sizeof(digits)};
            if (!span_take_number(&number, &code) || number.length)
                spv_fail_at(a, at, "unknown escape; there are \\n, \\r, \\t, \\\", \\\\ and \\x with two digits");
            at += 3;
        }
        if (!code)
            spv_fail_at(a, from, "a string cannot hold a zero byte");
        *out++ = (char)code;
    }
    return string;
}

spv_id spv_highest_number(struct spv_assembler *a)
{
    spv_id highest = 0;
    for (const char *at = a->start; at < a->end;) {
        if (*at > ';') {
            at++;
        } else if (*at == '"') {
            at = skip_string(a, at);
        } else if (*at == ';') {
            at = skip_comment(a, at);
        } else if (*at++ == '%') {
            spv_id id = 0;
            while (at < a->end && spv_is_digit(*at) && id < SPV_MAX_BOUND)
                id = id * 10 + (spv_id)(*at++ - '0');
            if (id < SPV_MAX_BOUND && (at == a->end || !spv_is_name_character(*at)))
                highest = MAX(highest, id);
        }
    }
    return highest;
}
