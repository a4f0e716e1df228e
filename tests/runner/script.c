#include "tests/runner/script.h"

#include "base/text.h"
#include "tests/driver/support/patterns.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>

// A statement before its variables are known.
struct raw {
    uint32_t line;
    const char *text, *body;
    struct names words;
};

struct variable {
    const char *name, *value;
    const struct variable *outer;
};

struct reader {
    const char *path, *file_name;
    ARRAY(struct raw) all;
    ARRAY(const struct raw *) selected; // the common statements, then one run's
    struct runs runs;
};

static bool has_verb(const struct raw *raw, const char *verb)
{
    return !strcmp(raw->words.items[0], verb);
}

static const char *enter(const struct reader *reader, uint32_t line)
{
    return fail_place = lasting_printf("%s:%u", reader->path, line);
}

static void read_statements(struct reader *reader, char *text)
{
    size_t body_indent = SIZE_MAX; // lines indented past this belong to the last statement
    for (uint32_t number = 1; *text; number++) {
        char *line = text, *end = text + strcspn(text, "\n");
        text = *end ? end + 1 : end;
        *end = 0;
        size_t indent = strspn(line, " \t\r");
        if (body_indent != SIZE_MAX && (indent > body_indent || !line[indent])) {
            const char **body = &array_last(&reader->all).body;
            *body = lasting_printf("%s%s\n", *body, line);
            continue;
        }
        enter(reader, number);
        struct raw raw = {number, line, "", split_words(line)};
        body_indent =
            raw.words.count && (has_verb(&raw, "shader") || has_verb(&raw, "include") || has_verb(&raw, "file"))
                ? indent
                : SIZE_MAX;
        if (raw.words.count)
            array_push(&lasting, &reader->all, raw);
    }
}

static const char *substitute(const char *text, const struct variable *variables)
{
    struct text out = {};
    for (const char *dollar; (dollar = strchr(text, '$'));) {
        size_t length = strspn(dollar + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789");
        const struct variable *found = variables;
        while (found && (strlen(found->name) != length || strncmp(found->name, dollar + 1, length) != 0))
            found = found->outer;
        if (length && !found)
            fail("$%.*s has no value", (int)length, dollar + 1);
        text_append(&out, text, dollar - text);
        text_puts(&out, length ? found->value : "$");
        text = dollar + 1 + length;
    }
    const char *result = lasting_printf("%s%s", text_string(&out), text);
    text_free(&out);
    return result;
}

static const struct variable *define(const struct variable *outer, const char *name, const char *value)
{
    struct variable *variable = lasting_new(struct variable, 1);
    *variable = (struct variable){name, value, outer};
    return variable;
}

static bool is_assignment(const char *word)
{
    return isupper((unsigned char)*word) && strchr(word, '=');
}

static void add_run(struct reader *reader, const char *name, const struct variable *variables)
{
    struct run run = {name, reader->file_name};
    array_each(item, &reader->selected) {
        const struct raw *raw = *item;
        if (has_verb(raw, "run") || has_verb(raw, "let") || has_verb(raw, "vary"))
            continue;
        struct statement statement = {enter(reader, raw->line), raw->line, .body = substitute(raw->body, variables)};
        struct names words = split_words(substitute(raw->text, variables)), *into = &statement.words;
        if (!words.count)
            continue;
        statement.verb = words.items[0];
        for (uint32_t i = 1; i < words.count; i++) {
            if (strcmp(words.items[i], "=") != 0)
                array_push(&lasting, into, words.items[i]);
            else
                into = &statement.values;
        }
        statement.is_used = lasting_new(bool, statement.words.count);
        array_push(&lasting, &run.statements, statement);
    }
    array_push(&lasting, &reader->runs, run);
}

// `vary A,B 1,2 3,4`: the last name takes the rest of the value, commas and all.
static const struct variable *define_tuple(const struct variable *variables, const char *names, const char *values)
{
    for (const char *comma; (comma = strchr(names, ',')); names = comma + 1) {
        const char *value_end = strchr(values, ',');
        if (!value_end)
            fail("\"%s\" has too few values", values);
        variables = define(variables, lasting_printf("%.*s", (int)(comma - names), names),
                           lasting_printf("%.*s", (int)(value_end - values), values));
        values = value_end + 1;
    }
    return define(variables, names, values);
}

// Gathers the variables from statement `first` on, and adds a run for each combination.
static void expand(struct reader *reader, uint32_t first, const char *name, const struct variable *variables)
{
    for (uint32_t i = first; i < reader->selected.count; i++) {
        const struct raw *raw = reader->selected.items[i];
        const struct names *words = &raw->words;
        enter(reader, raw->line);
        if (has_verb(raw, "vary")) {
            if (words->count < 3)
                fail("vary needs a name and values");
            for (uint32_t k = 2; k < words->count; k++)
                expand(reader, i + 1, lasting_printf("%s [%s]", name, words->items[k]),
                       define_tuple(variables, words->items[1], words->items[k]));
            return;
        }
        for (uint32_t k = 1; (has_verb(raw, "let") || has_verb(raw, "run")) && k < words->count; k++) {
            const char *word = words->items[k], *equals = strchr(word, '=');
            if (is_assignment(word))
                variables = define(variables, lasting_printf("%.*s", (int)(equals - word), word), equals + 1);
            else if (has_verb(raw, "let"))
                fail("let takes NAME=value, not %s", word);
        }
    }
    add_run(reader, name, variables);
}

static const char *run_name(const struct raw *raw)
{
    const char *name = "";
    for (uint32_t i = 1; i < raw->words.count && !is_assignment(raw->words.items[i]); i++)
        name = lasting_printf("%s%s%s", name, i > 1 ? " " : "", raw->words.items[i]);
    return name;
}

struct runs read_case_file(const char *path)
{
    const char *base = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    struct reader reader = {path, lasting_printf("%.*s", (int)strcspn(base, "."), base)};
    char *text = read_whole_file(path, nullptr);
    if (!text)
        fail("cannot read %s: %s", path, strerror(errno));
    read_statements(&reader, text);

    uint32_t next = 0;
    while (next < reader.all.count && !has_verb(&reader.all.items[next], "run"))
        array_push(&lasting, &reader.selected, &reader.all.items[next++]);
    if (next == reader.all.count)
        fail("there is no run");
    for (uint32_t common = next; next < reader.all.count;) {
        const char *name = run_name(&reader.all.items[next]);
        reader.selected.count = common;
        do
            array_push(&lasting, &reader.selected, &reader.all.items[next++]);
        while (next < reader.all.count && !has_verb(&reader.all.items[next], "run"));
        expand(&reader, 0, name, nullptr);
    }
    fail_place = nullptr;
    return reader.runs;
}

static bool is_option(const char *word)
{
    size_t length = strspn(word, "abcdefghijklmnopqrstuvwxyz_-");
    return length && word[length] == '=';
}

const char *take_word(struct statement *statement)
{
    for (uint32_t i = 0; i < statement->words.count; i++) {
        if (!statement->is_used[i] && !is_option(statement->words.items[i])) {
            statement->is_used[i] = true;
            return statement->words.items[i];
        }
    }
    return nullptr;
}

const char *need_word(struct statement *statement, const char *what)
{
    const char *word = take_word(statement);
    if (!word)
        fail("%s needs %s", statement->verb, what);
    return word;
}

// What follows `prefix` in the last unused word that has it.
static const char *take_prefixed(struct statement *statement, const char *prefix, bool is_whole)
{
    const char *rest = nullptr;
    for (uint32_t i = 0; i < statement->words.count; i++) {
        const char *word = statement->words.items[i];
        if (!statement->is_used[i] && !strncmp(word, prefix, strlen(prefix) + is_whole)) {
            statement->is_used[i] = true;
            rest = word + strlen(prefix);
        }
    }
    return rest;
}

bool take_flag(struct statement *statement, const char *flag)
{
    return take_prefixed(statement, flag, true);
}

const char *take_option(struct statement *statement, const char *key)
{
    return take_prefixed(statement, lasting_printf("%s=", key), false);
}

int64_t take_number(struct statement *statement, const char *key, int64_t fallback)
{
    const char *value = take_option(statement, key);
    return value ? parse_number(value) : fallback;
}

void check_all_words_used(const struct statement *statement)
{
    for (uint32_t i = 0; i < statement->words.count; i++)
        if (!statement->is_used[i])
            fail("%s does not take \"%s\"", statement->verb, statement->words.items[i]);
}

void rewind_statement(struct statement *statement)
{
    memset(statement->is_used, 0, statement->words.count);
}

int64_t parse_number(const char *word)
{
    char *end;
    int64_t number = (int64_t)strtoull(word, &end, 0);
    if (end == word || *end)
        fail("\"%s\" is not a number", word);
    return number;
}

uint32_t parse_choice(const char *word, const char *choices, uint32_t fallback)
{
    if (!word)
        return fallback;
    struct names names = split_words(choices);
    for (uint32_t i = 0; i < names.count; i++)
        if (!strcmp(names.items[i], word))
            return i;
    fail("\"%s\" is not one of: %s", word, choices);
}
