#include "base/settings.h"

#include "base/os.h"
#include "base/span.h"

#include <errno.h>
#include <string.h>

enum {
    LARGEST_FILE = 16 << 20,
    LONGEST_QUOTE = 200, // of a user's text in a warning
};

#define QUOTED(span) (int)MIN((span).length, LONGEST_QUOTE), (span).bytes

const struct setting setting_table[SETTING_TABLE_SIZE] = {
#define X(name, type, ...) {#name, SETTING_##type, __VA_ARGS__, offsetof(struct settings, name)},
    SETTINGS(X)
#undef X
};

// From the strongest down, as Khronos layers read them.
static const char *const variable_prefixes[] = {"VKSAN_", "VKSAN_SANITIZER_", "SANITIZER_", ""};

static const struct setting *find(struct span name)
{
    for (size_t i = 0; i < SETTING_TABLE_SIZE; i++)
        if (span_is_name(name, setting_table[i].name))
            return &setting_table[i];
    return nullptr;
}

const struct setting *setting_find(const char *name)
{
    return find(span_of(name));
}

const char *const *setting_choices(const struct setting *setting)
{
    static const char *const on_error[] = {"continue", "abort", "break", nullptr};
    static const char *const color[] = {"auto", "always", "never", nullptr};
    return setting->type == SETTING_ON_ERROR ? on_error : setting->type == SETTING_COLOR ? color : nullptr;
}

struct setting_range setting_range(const struct setting *setting)
{
    return setting->type == SETTING_BYTES ? (struct setting_range){64, 1u << 30} : (struct setting_range){1, INT32_MAX};
}

bool setting_is_path(const struct setting *setting)
{
    return setting->type >= SETTING_LOAD_FILE;
}

char *setting_variable(struct arena *arena, const struct setting *setting, const char *prefix)
{
    char *variable = arena_printf(arena, "VK_%s%s", prefix, setting->name);
    for (char *c = variable; c && *c; c++)
        if (*c >= 'a' && *c <= 'z')
            *c = (char)(*c - 'a' + 'A');
    return variable;
}

static void start_refusal(struct settings *settings, const struct setting *setting, struct span value,
                          const char *source)
{
    text_printf(&settings->warnings, "%s: \"%.*s\" is not a valid value of %s; use ", source, QUOTED(value),
                setting->name);
}

enum check check_find(struct span name)
{
    enum check check = 0;
    while (check < CHECK_COUNT && !span_is_name(name, check_table[check].name))
        check++;
    return check;
}

static bool parse_check_name(struct span name, check_set *named)
{
    enum check check = check_find(name);
    *named = check < CHECK_COUNT             ? CHECK_BIT(check)
             : span_is_name(name, "all")     ? ALL_CHECKS
             : span_is_name(name, "default") ? default_checks()
                                             : 0;
    return *named || span_is_name(name, "none");
}

static bool set_checks(struct settings *settings, const struct setting *setting, struct span value, const char *source)
{
    // A misspelt name must not switch a check off, so the rest of such a list edits what was set before.
    check_set listed = 0, edited = settings->checks;
    bool is_valid = true, is_first = true;
    for (struct span rest = value; rest.bytes;) {
        struct span name = span_unquote(span_split(&rest, ",:; \t"));
        bool removes = span_skip_name(&name, "-");
        check_set named;
        if (!removes && !name.length)
            continue;
        if (!parse_check_name(name, &named)) {
            start_refusal(settings, setting, name, source);
            text_puts(&settings->warnings, "default, all, none");
            for (size_t i = 0; i < CHECK_COUNT; i++)
                text_printf(&settings->warnings, ", %s", check_table[i].name);
            text_putc(&settings->warnings, '\n');
            is_valid = false;
        }
        listed = removes ? (is_first ? default_checks() : listed) & ~named : listed | named;
        edited = removes ? edited & ~named : edited | named;
        is_first = false;
    }
    settings->checks = is_valid && !is_first ? listed : edited;
    return is_valid;
}

static bool set_choice(struct settings *settings, const struct setting *setting, struct span value, const char *source,
                       uint32_t *field)
{
    const char *const *choices = setting_choices(setting);
    for (uint32_t i = 0; choices[i]; i++) {
        if (span_is_name(value, choices[i])) {
            *field = i;
            return true;
        }
    }
    start_refusal(settings, setting, value, source);
    for (uint32_t i = 0; choices[i]; i++)
        text_printf(&settings->warnings, "%s%s", choices[i], choices[i + 1] ? ", " : "\n");
    return false;
}

static bool set_number(struct settings *settings, const struct setting *setting, struct span value, const char *source,
                       uint32_t *field)
{
    struct setting_range range = setting_range(setting);
    struct span unit = value;
    uint64_t number;
    bool is_valid = span_take_number(&unit, &number) && number <= range.max;
    unit = span_trim(unit);
    if (setting->type == SETTING_BYTES) {
        number <<= span_skip_name(&unit, "k") ? 10 : span_skip_name(&unit, "m") ? 20 : span_skip_name(&unit, "g") * 30;
        if (!span_skip_name(&unit, "ib"))
            span_skip_name(&unit, "b");
    }
    if (is_valid && !unit.length && number >= range.min && number <= range.max) {
        *field = (uint32_t)number;
        return true;
    }
    start_refusal(settings, setting, value, source);
    text_printf(&settings->warnings, "a whole number from %u to %u\n", range.min, range.max);
    return false;
}

static bool set_list(struct settings *settings, struct span value, struct string_list *field)
{
    const char separator[] = {memchr(value.bytes, ',', value.length) ? ',' : OS_PATH_LIST_SEPARATOR, '\0'};
    struct string_list list = {arena_new(&settings->arena, const char *, value.length / 2 + 1)};
    if (!list.items)
        return false;
    for (struct span rest = value; rest.bytes;) {
        struct span item = span_unquote(span_split(&rest, separator));
        if (item.length && !(list.items[list.count++] = arena_printf(&settings->arena, "%.*s", SPAN_PARTS(item))))
            return false;
    }
    *field = list;
    return true;
}

static bool set(struct settings *settings, struct span name, struct span value, const char *source)
{
    const struct setting *setting = find(name);
    if (!setting) {
        text_printf(&settings->warnings, "%s: there is no setting \"%.*s\"; use ", source, QUOTED(name));
        for (size_t i = 0; i < SETTING_TABLE_SIZE; i++)
            text_printf(&settings->warnings, "%s%s", setting_table[i].name, i + 1 < SETTING_TABLE_SIZE ? ", " : "\n");
        return false;
    }
    value = span_unquote(value);
    if (!value.length)
        return true;

    void *field = (char *)settings + setting->offset;
    switch (setting->type) {
    case SETTING_CHECKS:
        return set_checks(settings, setting, value, source);
    case SETTING_ON_ERROR:
    case SETTING_COLOR:
        return set_choice(settings, setting, value, source, field);
    case SETTING_BYTES:
    case SETTING_COUNT:
        return set_number(settings, setting, value, source, field);
    case SETTING_LIST:
        return set_list(settings, value, field);
    default:
        return (*(const char **)field = arena_printf(&settings->arena, "%.*s", SPAN_PARTS(value))) != nullptr;
    }
}

bool settings_set(struct settings *settings, const char *name, const char *value, const char *source)
{
    return set(settings, span_of(name), span_of(value), source);
}

void settings_init(struct settings *settings)
{
    *settings = (struct settings){};
    for (size_t i = 0; i < SETTING_TABLE_SIZE; i++)
        settings_set(settings, setting_table[i].name, setting_table[i].default_value, "the defaults");
}

void settings_free(struct settings *settings)
{
    text_free(&settings->warnings);
    arena_free(&settings->arena);
}

void settings_read_text(struct settings *settings, const char *bytes, size_t size, const char *path)
{
    struct span rest = {bytes, size};
    const char *problem = span_why_not_text(rest);
    if (problem) {
        text_printf(&settings->warnings, "%s %s\n", path, problem);
        return;
    }
    struct text source = {};
    for (size_t number = 1; rest.length; number++) {
        struct span line = span_split_line(&rest), value = span_split(&line, "#");
        struct span key = span_trim(span_split(&value, "=")), name = key;
        // Other layers share the file. A key that was meant for this one gets a warning, however it is wrong.
        if (!span_skip_name(&name, "vksan") && !span_skip_name(&name, "vk_layer_vksan") && !find(key))
            continue;
        text_clear(&source);
        text_printf(&source, "%s:%zu", path, number);
        name = key;
        if (value.bytes && span_skip_name(&name, SETTINGS_KEY_PREFIX))
            set(settings, span_trim(name), value, text_string(&source));
        else
            text_printf(&settings->warnings, "%s: \"%.*s\" is ignored; write " SETTINGS_KEY_PREFIX "NAME = VALUE\n",
                        text_string(&source), QUOTED(key));
    }
    text_free(&source);
}

const char *settings_file_path(struct arena *arena)
{
    const char *path = os_override_settings_path(arena);
    if (path)
        return path;
    path = os_environment(arena, "VK_LAYER_SETTINGS_PATH");
    enum os_file_kind kind = path ? os_file_kind(path) : OS_MISSING;
    if (kind == OS_DIRECTORY)
        path = arena_printf(arena, "%s/vk_layer_settings.txt", path);
    else if (kind == OS_MISSING)
        path = "vk_layer_settings.txt";
    return path && os_file_kind(path) != OS_MISSING ? path : nullptr;
}

void settings_read_file(struct settings *settings)
{
    const char *path = settings_file_path(&settings->arena);
    struct text contents = {};
    if (path && os_read_file(path, LARGEST_FILE, &contents))
        settings_read_text(settings, contents.bytes, contents.length, path);
    else if (path)
        text_printf(&settings->warnings, "cannot read %s: %s\n", path, strerror(errno));
    text_free(&contents);
}

void settings_read_environment(struct settings *settings)
{
    struct arena scratch = {};
    for (size_t i = 0; i < SETTING_TABLE_SIZE; i++) {
        const char *value = nullptr;
        for (size_t form = 0; form < COUNT_OF(variable_prefixes) && !value; form++) {
            const char *variable = setting_variable(&scratch, &setting_table[i], variable_prefixes[form]);
            if (variable && (value = os_environment(&scratch, variable)))
                settings_set(settings, setting_table[i].name, value, variable);
        }
    }
    for (char **variable = os_environment_names(&scratch); variable && *variable; variable++) {
        struct span name = span_of(*variable);
        if ((span_skip_name(&name, "VK_VKSAN_SANITIZER_") || span_skip_name(&name, "VK_VKSAN_")) && !find(name))
            set(settings, name, span_of(""), *variable);
    }
    settings->arena.has_failed |= scratch.has_failed;
    arena_free(&scratch);
}
