// SARIF 2.1.0, from which code hosts annotate source lines.
#include "cli/formats.h"

#include "report/write.h"

#include <string.h>

static const char *const levels[] = {
    [SEVERITY_INFO] = "note", [SEVERITY_WARNING] = "warning", [SEVERITY_ERROR] = "error"};

static json_t *take_string(struct text *text)
{
    json_t *string = text->failed ? nullptr : json_string(text_string(text));
    text_free(text);
    return string;
}

static json_t *uri_of(const char *path)
{
    struct text uri = {};
    bool has_drive = path[0] && path[1] == ':' && path[2] == '/';
    text_puts(&uri, has_drive ? "file:///" : path[0] == '/' ? "file://" : "");
    for (const char *c = path; *c; c++) {
        bool is_letter = (*c | 0x20) >= 'a' && (*c | 0x20) <= 'z';
        if (is_letter || strchr("0123456789-._~/", *c) || (has_drive && *c == ':'))
            text_putc(&uri, *c);
        else
            text_printf(&uri, "%%%02X", (unsigned char)*c);
    }
    return take_string(&uri);
}

// In a message, [text](target) would be a link.
static json_t *message_of(const char *string)
{
    struct text text = {};
    for (const char *c = string; *c; c++) {
        text_putc(&text, *c);
        text_puts(&text, c[0] == ']' && c[1] == '(' ? " " : "");
    }
    return json_pack("{s:o}", "text", take_string(&text));
}

static json_t *location_of(const struct conversion *conversion, const struct finding *finding,
                           const struct source_location *source)
{
    // Code hosts drop a result that has no file, so a shader without source goes by the name that dump_dir gives it.
    const char *path = source->file ? portable_path(conversion, source->file)
                       : finding_has_shader(finding)
                           ? arena_printf(conversion->arena, HASH_FORMAT ".spv", finding->shader.hash)
                       : finding->command.name ? finding->command.name
                                               : "unknown";
    json_t *region = source->line ? json_pack("{s:I}", "startLine", (json_int_t)source->line) : nullptr;
    if (region && source->column)
        json_object_set_new(region, "startColumn", json_integer(source->column));
    if (region && source->text)
        json_object_set_new(region, "snippet", json_pack("{s:s}", "text", source->text));
    json_t *function =
        source->function ? json_pack("[{s:s, s:s}]", "name", source->function, "kind", "function") : nullptr;
    return json_pack("{s:{s:{s:o}, s:o*}, s:o*}", "physicalLocation", "artifactLocation", "uri", uri_of(path), "region",
                     region, "logicalLocations", function);
}

// The host shows the place and the source line itself.
static const char *description_of(const struct conversion *conversion, const struct finding *finding)
{
    struct finding brief = *finding;
    brief.source.text = brief.other.source.text = nullptr;
    const char *text = finding_as_text(conversion, &brief);
    size_t heading = strlen(severity_names[finding->severity]) + strlen(check_table[finding->check].name) + 4;
    return text + MIN(heading, strlen(text));
}

static json_t *result_of(const struct conversion *conversion, const struct finding *finding)
{
    json_t *related = finding->other.source.file
                          ? json_pack("[o]", location_of(conversion, finding, &finding->other.source))
                          : nullptr;
    return json_pack("{s:s, s:i, s:s, s:o, s:[o], s:o*, s:I, s:{s:s*}}", "ruleId", check_table[finding->check].name,
                     "ruleIndex", (int)finding->check, "level", levels[finding->severity], "message",
                     message_of(description_of(conversion, finding)), "locations",
                     location_of(conversion, finding, &finding->source), "relatedLocations", related, "occurrenceCount",
                     (json_int_t)finding->invocations, "properties", "vuid", finding->vuid);
}

static int append(const char *bytes, size_t size, void *text)
{
    text_append(text, bytes, size);
    return 0;
}

void write_sarif(struct text *text, const struct conversion *conversion)
{
    json_t *rules = json_array(), *results = json_array();
    for (size_t i = 0; i < CHECK_COUNT; i++)
        text->failed |=
            json_array_append_new(rules, json_pack("{s:s, s:{s:s}, s:{s:s}}", "id", check_table[i].name,
                                                   "shortDescription", "text", check_table[i].description,
                                                   "defaultConfiguration", "level", levels[check_table[i].severity]));
    array_each(finding, &conversion->merged->findings)
        if ((*finding)->severity != SEVERITY_INFO)
            text->failed |= json_array_append_new(results, result_of(conversion, *finding));

    json_t *invocation = json_pack("{s:b, s:[{s:s, s:o}]}", "executionSuccessful", true, "toolExecutionNotifications",
                                   "level", is_inconclusive(conversion->merged) ? "warning" : "note", "message",
                                   message_of(summary_as_text(conversion)));
    json_t *run = json_pack("{s:{s:{s:s, s:s, s:o}}, s:[o], s:s, s:o}", "tool", "driver", "name", "vksan", "version",
                            VKSAN_VERSION, "rules", rules, "invocations", invocation, "columnKind", "unicodeCodePoints",
                            "results", results);
    json_t *log =
        json_pack("{s:s, s:s, s:[o]}", "$schema",
                  "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json",
                  "version", "2.1.0", "runs", run);
    text->failed |= json_dump_callback(log, append, text, JSON_INDENT(2) | JSON_ENSURE_ASCII) != 0;
    text_putc(text, '\n');
    json_decref(log);
}
