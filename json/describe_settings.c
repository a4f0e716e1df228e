// Writes the layer's manifest, or the table of docs/settings.md, from the tables of settings and checks.
#include "base/os.h"
#include "base/settings.h"

#include <stdio.h>
#include <string.h>
#include <vulkan/vulkan_core.h>

static const char *const vkconfig_types[] = {
    [SETTING_CHECKS] = "FLAGS",
    [SETTING_ON_ERROR] = "ENUM",
    [SETTING_COLOR] = "ENUM",
    [SETTING_LIST] = "STRING",
    [SETTING_BYTES] = "INT",
    [SETTING_COUNT] = "INT",
    [SETTING_LOAD_FILE] = "LOAD_FILE",
    [SETTING_SAVE_FILE] = "SAVE_FILE",
    [SETTING_LOAD_FOLDER] = "LOAD_FOLDER",
    [SETTING_SAVE_FOLDER] = "SAVE_FOLDER",
};

static const char head[] = "{\n"
                           "  \"file_format_version\": \"1.2.0\",\n"
                           "  \"layer\": {\n"
                           "    \"name\": \"" LAYER_NAME "\",\n"
                           "    \"type\": \"GLOBAL\",\n"
                           "    \"library_path\": \"%s\",\n"
                           "    \"api_version\": \"%u.%u.%u\",\n"
                           "    \"implementation_version\": \"1\",\n"
                           "    \"description\": \"" LAYER_DESCRIPTION "\",\n"
                           "    \"platforms\": [\"LINUX\", \"WINDOWS\"],\n"
                           "    \"instance_extensions\": [\n"
                           "      {\"name\": \"VK_EXT_debug_report\", \"spec_version\": \"10\"},\n"
                           "      {\"name\": \"VK_EXT_debug_utils\", \"spec_version\": \"2\"},\n"
                           "      {\"name\": \"VK_EXT_layer_settings\", \"spec_version\": \"2\"}\n"
                           "    ],\n"
                           "    \"device_extensions\": [\n"
                           "      {\"name\": \"VK_EXT_tooling_info\", \"spec_version\": \"1\",\n"
                           "       \"entrypoints\": [\"vkGetPhysicalDeviceToolPropertiesEXT\"]}\n"
                           "    ],\n"
                           "    \"features\": {\n";

static void write_check_names(struct text *text, check_set checks)
{
    text_putc(text, '[');
    for (size_t i = 0; i < CHECK_COUNT; i++)
        if (checks & CHECK_BIT(i))
            text_printf(text, "\"%s\"%s", check_table[i].name, checks >> (i + 1) ? ", " : "");
    text_putc(text, ']');
}

static void write_flag(struct text *text, size_t index, const char *key, const char *description)
{
    text_printf(text, "%s\n           {\"key\": \"%s\", \"label\": \"%s\", \"description\": \"%s\"}",
                index ? "," : "\"flags\": [", key, key, description);
}

static void write_setting(struct text *text, const struct setting *setting, struct arena *arena)
{
    text_printf(text, "        {\"key\": \"%s\", \"env\": \"%s\", \"label\": \"%s\", \"type\": \"%s\",\n",
                setting->name, setting_variable(arena, setting, "VKSAN_"), setting->label,
                vkconfig_types[setting->type]);
    text_printf(text, "         \"description\": \"%s\",\n         ", setting->description);
    const char *const *choices = setting_choices(setting);
    if (setting->type == SETTING_CHECKS) {
        for (size_t i = 0; i < CHECK_COUNT; i++)
            write_flag(text, i, check_table[i].name, check_table[i].description);
        text_puts(text, "],\n         \"default\": ");
        write_check_names(text, default_checks());
    } else if (setting->type == SETTING_BYTES || setting->type == SETTING_COUNT) {
        text_printf(text, "\"range\": {\"min\": %u, \"max\": %u}, %s\"default\": %s", setting_range(setting).min,
                    setting_range(setting).max, setting->type == SETTING_BYTES ? "\"unit\": \"bytes\", " : "",
                    setting->default_value);
    } else {
        for (size_t i = 0; choices && choices[i]; i++)
            write_flag(text, i, choices[i], choices[i]);
        text_printf(text, "%s\"default\": \"%s\"", choices ? "],\n         " : "", setting->default_value);
    }
    text_putc(text, '}');
}

static void write_preset(struct text *text, const char *label, const char *description, check_set checks,
                         const char *after)
{
    text_printf(text, "        {\"label\": \"%s\", \"description\": \"%s\",\n", label, description);
    text_puts(text, "         \"settings\": [{\"key\": \"checks\", \"value\": ");
    write_check_names(text, checks);
    text_printf(text, "}]}%s", after);
}

static void write_manifest(struct text *text, const char *library, struct arena *arena)
{
    // The Windows loader takes a path for relative only if it holds a backslash.
    const char *separator = strstr(library, ".dll") ? "\\\\" : "/", *path = "..";
    for (struct span rest = span_of(arena_printf(arena, "../../%s", library)); rest.length;) {
        struct span part = span_split(&rest, "/");
        path = arena_printf(arena, "%s%s%.*s", path, separator, SPAN_PARTS(part));
    }
    text_printf(text, head, path, VK_API_VERSION_MAJOR(VK_HEADER_VERSION_COMPLETE),
                VK_API_VERSION_MINOR(VK_HEADER_VERSION_COMPLETE), VK_HEADER_VERSION);

    text_puts(text, "      \"presets\": [\n");
    write_preset(text, "Default", "The checks that never fire on a valid program", default_checks(), ",\n");
    write_preset(text, "Everything", "Also costly checks, and legal but doubtful behaviour", ALL_CHECKS, ",\n");
    write_preset(text, "Printf only", "Output of debugPrintfEXT, and no checks", CHECK_BIT(CHECK_PRINTF), "\n");
    text_puts(text, "      ],\n      \"settings\": [\n");
    for (size_t i = 0; i < SETTING_TABLE_SIZE; i++) {
        write_setting(text, &setting_table[i], arena);
        text_puts(text, i + 1 < SETTING_TABLE_SIZE ? ",\n" : "\n      ]\n    }\n  }\n}\n");
    }
}

static void write_reference(struct text *text)
{
    text_puts(text, "| Setting | Default | Meaning |\n|---|---|---|\n");
    for (const struct setting *setting = setting_table; setting < setting_table + SETTING_TABLE_SIZE; setting++) {
        text_printf(text, *setting->default_value ? "| `%s` | `%s` | " : "| `%s` |%s | ", setting->name,
                    setting->default_value);
        text_puts(text, setting->description);
        const char *const *choices = setting_choices(setting);
        for (size_t i = 0; choices && choices[i]; i++)
            text_printf(text, "%s`%s`", i ? ", " : ". One of ", choices[i]);
        if (setting->type == SETTING_BYTES || setting->type == SETTING_COUNT)
            text_printf(text, ". From %u to %u%s", setting_range(setting).min, setting_range(setting).max,
                        setting->type == SETTING_BYTES ? " bytes; `K`, `M` or `G` may follow" : "");
        text_puts(text, " |\n");
    }
}

int main(int argc, char **argv)
{
    struct arena arena = {};
    struct text text = {};
    if (argc == 4 && strcmp(argv[1], "manifest") == 0)
        write_manifest(&text, argv[2], &arena);
    else if (argc == 2 && strcmp(argv[1], "reference") == 0)
        write_reference(&text);
    else
        fputs("usage: describe_settings manifest LIBRARY OUTPUT | reference\n", stderr);
    bool is_written =
        text.length && !text.failed && os_write_file(argc == 4 ? argv[3] : nullptr, text.bytes, text.length);
    text_free(&text);
    arena_free(&arena);
    return is_written ? 0 : 1;
}
