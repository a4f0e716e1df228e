// --stage and --entry.
#include "cli/shader_file.h"

#include "spirv/entry.h"
#include "spirv/passes/passes.h"

#include <ctype.h>
#include <string.h>

// Each also goes by the name that spv_stage_name gives it.
static const struct {
    SpvExecutionModel model;
    const char *aliases;
} stages[] = {
    {SpvExecutionModelVertex, "vs vert"},
    {SpvExecutionModelTessellationControl, "tcs tesc tess-control hs hull"},
    {SpvExecutionModelTessellationEvaluation, "tes tese tess-eval tess-evaluation ds domain"},
    {SpvExecutionModelGeometry, "gs geom"},
    {SpvExecutionModelFragment, "fs frag ps pixel"},
    {SpvExecutionModelGLCompute, "cs comp glcompute"},
    {SpvExecutionModelKernel, "cl opencl"},
    {SpvExecutionModelTaskEXT, "ts as amplification"},
    {SpvExecutionModelMeshEXT, "ms"},
    {SpvExecutionModelRayGenerationKHR, "rgen raygen"},
    {SpvExecutionModelIntersectionKHR, "rint"},
    {SpvExecutionModelAnyHitKHR, "rahit ahit"},
    {SpvExecutionModelClosestHitKHR, "rchit chit"},
    {SpvExecutionModelMissKHR, "rmiss"},
    {SpvExecutionModelCallableKHR, "rcall"},
};

// Only letters count, in any case.
static bool is_same_word(const char *given, struct span name)
{
    for (size_t at = 0;; at++, given++) {
        given += strspn(given, " -_");
        at += at < name.length && strchr(" -", name.bytes[at]);
        if (at == name.length || tolower((unsigned char)*given) != name.bytes[at])
            return at == name.length && !*given;
    }
}

static const char *stage_named(const char *given)
{
    for (size_t i = 0; i < COUNT_OF(stages); i++) {
        const char *name = spv_stage_name(stages[i].model);
        if (is_same_word(given, span_of(name)))
            return name;
        for (struct span rest = span_of(stages[i].aliases); rest.bytes;)
            if (is_same_word(given, span_split(&rest, " ")))
                return name;
    }
    return nullptr;
}

static void put_stage(struct text *text, uint32_t model)
{
    for (const char *at = spv_stage_name(model); *at; at++)
        text_putc(text, *at == ' ' ? '-' : *at);
}

static void put_for_shell(struct text *text, const char *word)
{
    bool is_plain = *word;
    for (const char *at = word; *at; at++)
        is_plain &= isalnum((unsigned char)*at) || strchr("_.-", *at);
    text_puts(text, is_plain ? "" : "'");
    for (; *word; word++)
        text_append(text, *word == '\'' ? "'\\''" : word, *word == '\'' ? 4 : 1);
    text_puts(text, is_plain ? "" : "'");
}

static int refuse(const struct arguments *arguments, struct text *message)
{
    int status = cli_usage_error(arguments, "%s", text_string(message));
    text_free(message);
    return status;
}

static bool matches(const struct spv_inst *entry, const char *stage, const char *name)
{
    return (!stage || !strcmp(stage, spv_stage_name(entry->args[0]))) &&
           (!name || !strcmp(name, spv_entry_name(entry)));
}

int choose_entry(struct shader_file *file, const struct arguments *arguments, struct spv_inst **entry)
{
    struct text message = {};
    const char *given = option_value(arguments, "stage"), *name = option_value(arguments, "entry");
    const char *stage = given ? stage_named(given) : nullptr;
    if (given && !stage) {
        text_printf(&message, "there is no stage \"%s\"; choose one of:", given);
        for (size_t i = 0; i < COUNT_OF(stages); i++) {
            text_puts(&message, "\n  ");
            put_stage(&message, stages[i].model);
            text_printf(&message, " %s", stages[i].aliases);
        }
        return refuse(arguments, &message);
    }

    const struct spv_block *entries = &file->module.sections[SPV_ENTRY_POINTS];
    uint32_t count = 0;
    spv_each(inst, entries)
        if (matches(inst, stage, name) && !count++)
            *entry = inst;
    if (count == 1)
        return EXIT_OK;
    if (!entries->first)
        return cli_fail("%s has no entry point", file->name);
    text_printf(&message, "%s has %s; choose one of:", file->name,
                count ? "several entry points" : "no such entry point");
    spv_each(inst, entries) {
        if (!count || matches(inst, stage, name)) {
            text_puts(&message, "\n  --stage ");
            put_stage(&message, inst->args[0]);
            text_puts(&message, " --entry ");
            put_for_shell(&message, spv_entry_name(inst));
        }
    }
    return refuse(arguments, &message);
}

static void extract(struct spv_module *m, void *entry)
{
    spv_extract_entry(m, entry);
}

int keep_chosen_entry(struct shader_file *file, const struct arguments *arguments)
{
    if (!option_value(arguments, "stage") && !option_value(arguments, "entry"))
        return EXIT_OK;
    struct spv_inst *entry = nullptr;
    int status = choose_entry(file, arguments, &entry);
    if (status == EXIT_OK && !(shader_file_try(file, extract, entry) && shader_file_rewrite(file)))
        return EXIT_FAILED;
    return status;
}
