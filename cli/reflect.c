#include "cli/khronos.h"

#include "cli/reflection.h"
#include "report/escape.h"

#include <string.h>

static int append_json(const char *bytes, size_t size, void *text)
{
    text_append(text, bytes, size);
    return 0;
}

static void put_json(struct text *text, const json_t *value, size_t flags)
{
    text->failed |= json_dump_callback(value, append_json, text, flags | JSON_ENCODE_ANY) != 0;
}

static void put_key(struct text *text, const char *key)
{
    for (; *key; key++)
        text_putc(text, *key == '_' ? ' ' : *key);
}

static bool is_list(const json_t *value)
{
    return json_is_array(value) && !json_is_number(json_array_get(value, 0));
}

static void put_lists(struct text *text, json_t *parent, int indent);

// `name: type, key value, flag`, then its lists below it.
static void put_item(struct text *text, json_t *item, int indent)
{
    const char *name = json_string_value(json_object_get(item, "name")), *key, *separator = ": ";
    json_t *value;
    text_printf(text, "%*s", indent, "");
    text_shown(text, name ? name : "(unnamed)");
    json_object_foreach(item, key, value) {
        if (!strcmp(key, "name") || is_list(value))
            continue;
        text_puts(text, separator);
        separator = ", ";
        if (strcmp(key, "type") != 0 && strcmp(key, "stage") != 0 && strcmp(key, "descriptor_type") != 0) {
            put_key(text, key);
            text_puts(text, json_is_true(value) && strcmp(key, "default") != 0 ? "" : " ");
        }
        if (json_is_string(value))
            text_shown(text, json_string_value(value));
        else if (!json_is_true(value) || !strcmp(key, "default"))
            put_json(text, value, 0);
    }
    text_putc(text, '\n');
    put_lists(text, item, indent + 2);
}

static void put_lists(struct text *text, json_t *parent, int indent)
{
    const char *key;
    json_t *list;
    json_object_foreach(parent, key, list) {
        if (!is_list(list) || !json_array_size(list))
            continue;
        bool has_heading = strcmp(key, "members") != 0;
        if (has_heading) {
            text_printf(text, "%*s", indent, "");
            put_key(text, key);
            text_putc(text, '\n');
        }
        for (size_t i = 0; i < json_array_size(list); i++)
            put_item(text, json_array_get(list, i), indent + 2 * has_heading);
    }
}

static void reflect(struct spv_module *m, void *root)
{
    reflect_module(m, root);
}

static int print(struct shader_file *file, const struct arguments *arguments)
{
    json_t *root = json_object();
    struct text text = {};
    bool is_reflected = shader_file_try(file, reflect, root);
    if (is_reflected && option_value(arguments, "json")) {
        put_json(&text, root, JSON_INDENT(2) | JSON_ENSURE_ASCII);
        text_putc(&text, '\n');
    } else if (is_reflected) {
        text_printf(&text, "SPIR-V %s\n", json_string_value(json_object_get(root, "spirv_version")));
        put_lists(&text, root, 0);
    }
    int status = is_reflected && cli_write_text(arguments, &text) ? EXIT_OK : EXIT_FAILED;
    text_free(&text);
    json_decref(root);
    return status;
}

static int run(struct arguments *arguments)
{
    // Which layouts are allowed depends on the device, so the most lenient one is assumed.
    uint32_t rules = 1u << KHRONOS_ScalarBlockLayout | 1u << KHRONOS_WorkgroupScalarBlockLayout;
    struct shader_file file;
    int status = shader_file_open(&file, arguments) ? run_khronos(&file, arguments, KHRONOS_VALIDATE, rules, nullptr)
                                                    : EXIT_FAILED;
    if (status == EXIT_OK)
        status = keep_chosen_entry(&file, arguments);
    if (status == EXIT_OK)
        status = print(&file, arguments);
    shader_file_close(&file);
    return status;
}

const struct command reflect_command = {
    .name = "reflect",
    .operands = "FILE",
    .summary = "List a shader's entry points, bindings, constants, inputs and outputs",
    .options =
        (const struct command_option[]){
            {"json", 0, nullptr, "Print JSON"},
            TARGET_ENV_OPTION,
            ENTRY_OPTIONS,
            OUTPUT_OPTION,
            {},
        },
    .least_operands = 1,
    .most_operands = 1,
    .run = run,
    .details = "The shader is validated first. With --stage or --entry, only what that entry point uses is listed.",
};
