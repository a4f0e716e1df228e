#include "report/shader_rules.h"

#include "report/reporter.h"
#include "report/write.h"
#include "spirv/debug_info.h"
#include "spirv/module.h"
#include "spirv/text/file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

uint64_t shader_hash(const uint32_t *words, size_t word_count)
{
    return hash_bytes(words, word_count * sizeof(*words), 0);
}

void shader_dump(struct reporter *reporter, uint64_t hash, const uint32_t *words, size_t word_count)
{
    const char *folder = reporter->settings->dump_dir;
    if (!folder)
        return;
    // A file that is there already may have been edited for replace_dir.
    struct text path = {};
    text_printf(&path, "%s/" HASH_FORMAT ".spv", folder, hash);
    if (!path.failed && os_file_kind(path.bytes) == OS_MISSING &&
        !(os_make_directories(folder) && os_replace_file(path.bytes, words, word_count * sizeof(*words))))
        reporter_notice(reporter, SEVERITY_WARNING, "dump-dir", "cannot dump shaders to %s: %s", folder,
                        strerror(errno));
    text_free(&path);
}

struct replacement {
    uint32_t *words;
    size_t word_count;
};

static void check_framing(struct spv_module *m, void *context)
{
    const struct replacement *replacement = context;
    spv_read(m, replacement->words, replacement->word_count);
}

static uint32_t *read_replacement(const char *path, size_t *word_count, struct text *error)
{
    struct replacement replacement = {};
    struct spv_module module = {};
    replacement.words = spv_words_from_file(path, &replacement.word_count, error);
    if (replacement.words && spv_try(&module, check_framing, &replacement)) {
        *word_count = replacement.word_count;
    } else if (replacement.words) {
        text_printf(error, "%s: %s", path, module.error);
        free(replacement.words);
        replacement.words = nullptr;
    }
    spv_release(&module);
    return replacement.words;
}

uint32_t *shader_replacement(struct reporter *reporter, uint64_t hash, size_t *word_count)
{
    const char *folder = reporter->settings->replace_dir;
    if (!folder)
        return nullptr;
    if (os_file_kind(folder) != OS_DIRECTORY)
        reporter_notice(reporter, SEVERITY_WARNING, "replace-dir", "replace_dir is %s, which is not a folder", folder);

    // The assembly comes first: it is what was edited when both lie in a dump folder.
    static const char *const extensions[] = {"il", "spv"};
    struct text path = {}, error = {};
    uint32_t *words = nullptr;
    for (size_t i = 0; i < COUNT_OF(extensions) && !words && !error.length; i++) {
        text_clear(&path);
        text_printf(&path, "%s/" HASH_FORMAT ".%s", folder, hash, extensions[i]);
        if (os_file_kind(text_string(&path)) == OS_REGULAR_FILE)
            words = read_replacement(path.bytes, word_count, &error);
    }
    if (words)
        reporter_notice(reporter, SEVERITY_INFO, "replace-dir", "shader " HASH_FORMAT " is replaced by %s", hash,
                        path.bytes);
    else if (error.length)
        reporter_notice(reporter, SEVERITY_WARNING, "replace-dir", "shader " HASH_FORMAT " is not replaced:\n%s", hash,
                        error.bytes);
    text_free(&path);
    text_free(&error);
    return words;
}

static const struct spv_debug_info *debug_info(struct shader_rules *rules)
{
    if (!rules->has_read_debug_info)
        rules->debug_info = spv_debug_info_read(rules->words, rules->word_count);
    rules->has_read_debug_info = true;
    return rules->debug_info;
}

static bool shader_matches(struct shader_rules *rules, const char *glob)
{
    char hash[17];
    snprintf(hash, sizeof(hash), HASH_FORMAT, rules->hash);
    if (glob_matches(glob, hash) || (rules->name && glob_matches(glob, rules->name)) ||
        (rules->other_name && glob_matches(glob, rules->other_name)))
        return true;
    const struct spv_debug_info *info = debug_info(rules);
    const char *file;
    for (uint32_t i = 0; info && (file = spv_debug_file(info, i)); i++)
        if (glob_matches_path(glob, file))
            return true;
    return false;
}

bool shader_is_selected(struct shader_rules *rules)
{
    const struct string_list *globs = &rules->reporter->settings->shaders;
    bool has_inclusion = false, is_included = false;
    for (uint32_t i = 0; i < globs->count; i++) {
        bool excludes = globs->items[i][0] == '-';
        bool matches = shader_matches(rules, globs->items[i] + excludes);
        if (excludes && matches)
            return false;
        has_inclusion |= !excludes;
        is_included |= matches;
    }
    return is_included || !has_inclusion;
}

static bool is_suppressed(void *context, uint32_t instruction, enum check check)
{
    struct shader_rules *rules = context;
    const struct suppressions *suppressions = &rules->reporter->suppressions;
    if (!(suppressions->checks & CHECK_BIT(check)))
        return false;
    struct finding site = {
        .check = check,
        .shader = {.words = rules->words, .hash = rules->hash, .name = rules->name, .instruction = instruction},
        .command.pipeline.name = rules->other_name,
    };
    if (debug_info(rules))
        site.source = spv_debug_locate(rules->debug_info, instruction);
    return suppressions_match(suppressions, &site);
}

void shader_apply_suppressions(struct shader_rules *rules, struct target *target)
{
    if (!rules->reporter->suppressions.checks)
        return;
    target->is_suppressed = is_suppressed;
    target->context = rules;
}

void shader_rules_free(struct shader_rules *rules)
{
    spv_debug_info_free(rules->debug_info);
    rules->debug_info = nullptr;
    rules->has_read_debug_info = false;
}
