#include "tests/driver/support/patterns.h"

#include "base/text.h"

#include <ctype.h>
#include <string.h>

static char read_escape(const char **at)
{
    char c = *(*at)++;
    if (c == 'x' && isxdigit((unsigned char)(*at)[0]) && isxdigit((unsigned char)(*at)[1])) {
        *at += 2;
        return (char)strtol((char[]){(*at)[-2], (*at)[-1], 0}, nullptr, 16);
    }
    return c == 'n' ? '\n' : c == 't' ? '\t' : c;
}

struct names split_words(const char *text)
{
    struct names words = {};
    char *out = lasting_new(char, strlen(text) + 1);
    for (const char *at = text; *(at += strspn(at, " \t\r")) && *at != '#'; *out++ = 0) {
        char quote = 0;
        array_push(&lasting, &words, out);
        while (*at && (quote || !isspace((unsigned char)*at))) {
            bool is_apostrophe = at > text && isalnum((unsigned char)at[-1]);
            char c = *at++;
            if (quote ? c == quote : c == '"' || (c == '\'' && !is_apostrophe))
                quote = quote ? 0 : c;
            else
                *out++ = quote && c == '\\' && *at ? read_escape(&at) : c;
        }
        if (quote)
            fail("a quote is not closed");
    }
    return words;
}

const char *json_text(const json_t *value)
{
    if (json_is_string(value))
        return json_string_value(value);
    size_t flags = JSON_ENCODE_ANY | JSON_COMPACT, size = json_dumpb(value, nullptr, 0, flags);
    char *text = lasting_new(char, size + 1);
    json_dumpb(value, text, size, flags);
    return text;
}

static const char *field_text(const json_t *field)
{
    const char *text = json_is_array(field) ? "" : json_text(field);
    for (size_t i = 0; i < json_array_size(field); i++)
        text = lasting_printf("%s%s%s", text, i ? "," : "", json_text(json_array_get(field, i)));
    return text;
}

static json_t *find_field(json_t *value, const char *path, size_t length)
{
    char *rest;
    for (char *key = strtok_r(lasting_printf("%.*s", (int)length, path), ".", &rest); key;
         key = strtok_r(nullptr, ".", &rest))
        value = json_is_array(value) ? json_array_get(value, strtoul(key, nullptr, 10)) : json_object_get(value, key);
    return value;
}

// Numbers are equal whatever their base, so `index=0x40000000` can be written. An address is a hex string.
static bool is_same_number(const json_t *field, const char *actual, const char *wanted)
{
    char *actual_end, *wanted_end;
    return (json_is_integer(field) || !strncmp(actual, "0x", 2)) && *wanted &&
           strtoull(actual, &actual_end, 0) == strtoull(wanted, &wanted_end, 0) && !*actual_end && !*wanted_end;
}

bool term_holds(json_t *record, const char *term)
{
    if (*term == '!')
        return !find_field(record, term + 1, strlen(term + 1));
    size_t length = strcspn(term, "=~<>");
    if (!term[length])
        fail("\"%s\" needs one of = ~ < >", term);
    json_t *field = find_field(record, term, length);
    if (!field)
        return false;
    const char *actual = field_text(field), *wanted = term + length + 1;
    switch (term[length]) {
    case '~':
        return strstr(actual, wanted);
    case '<':
        return json_is_integer(field) && json_integer_value(field) < strtoll(wanted, nullptr, 0);
    case '>':
        return json_is_integer(field) && json_integer_value(field) > strtoll(wanted, nullptr, 0);
    default:
        return !strcmp(actual, wanted) || is_same_number(field, actual, wanted);
    }
}

bool pattern_matches(json_t *record, const struct pattern *pattern)
{
    array_each(term, &pattern->terms)
        if (!term_holds(record, *term))
            return false;
    return true;
}

struct matching {
    json_t *findings;
    const struct pattern **owners; // of each finding
    bool *visited;
};

// Gives `pattern` one more finding, if need be by moving another pattern to a different one.
static bool claim(struct matching *matching, const struct pattern *pattern)
{
    for (int may_move = 0; may_move < 2; may_move++) {
        for (size_t i = 0; i < json_array_size(matching->findings); i++) {
            const struct pattern *owner = matching->owners[i];
            if (matching->visited[i] || owner == pattern || (owner != nullptr) != may_move ||
                !pattern_matches(json_array_get(matching->findings, i), pattern))
                continue;
            matching->visited[i] = true;
            if (!owner || claim(matching, owner)) {
                matching->owners[i] = pattern;
                return true;
            }
        }
    }
    return false;
}

static uint32_t claim_up_to(struct matching *matching, const struct pattern *pattern, uint32_t count)
{
    uint32_t claimed = 0;
    for (; claimed < count; claimed++) {
        memset(matching->visited, 0, json_array_size(matching->findings));
        if (!claim(matching, pattern))
            break;
    }
    return claimed;
}

void check_findings(json_t *findings, const struct patterns *patterns)
{
    size_t count = json_array_size(findings);
    struct matching matching = {findings, lasting_new(const struct pattern *, count), lasting_new(bool, count)};
    struct text problems = {};
    array_each(pattern, patterns) {
        uint32_t claimed = claim_up_to(&matching, pattern, pattern->least);
        if (claimed < pattern->least)
            text_printf(&problems, "\n  missing (%u of %u found): %s", claimed, pattern->least, pattern->text);
    }
    array_each(pattern, patterns)
        claim_up_to(&matching, pattern, pattern->most - pattern->least);
    for (size_t i = 0; i < count && problems.length < 8000; i++)
        if (!matching.owners[i])
            text_printf(&problems, "\n  unexpected: %s", json_text(json_array_get(findings, i)));
    if (problems.length)
        fail("the findings differ:%s", text_string(&problems));
}
