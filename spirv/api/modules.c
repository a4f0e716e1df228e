// Reading, writing and errors.
#include "spirv/api/api.h"

#include "base/os.h"
#include "spirv/passes/passes.h"
#include "spirv/text/file.h"
#include "spirv/text/text.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

void api_note_failure(vksan_module *module)
{
    if (!module->m.error[0])
        snprintf(module->m.error, sizeof(module->m.error), "out of memory");
}

const char *vksan_error(const vksan_module *module)
{
    if (!module)
        return "out of memory";
    if (module->read_error.length && !module->read_error.failed)
        return module->read_error.bytes;
    return module->m.error[0] ? module->m.error : nullptr;
}

static void read_words(vksan_module *module, const uint32_t *words, size_t count)
{
    API_ENTER(module);
    if (!words)
        spv_fail(&module->m, module->read_error.failed ? "out of memory" : "there is nothing to read");
    spv_read(&module->m, words, count);
    spv_expand_groups(&module->m);
}

vksan_module *vksan_read(const uint32_t *words, size_t count)
{
    vksan_module *module = calloc(1, sizeof(*module));
    read_words(module, words, count);
    return module;
}

static vksan_module *read_from(const char *text, const char *path)
{
    vksan_module *module = calloc(1, sizeof(*module));
    size_t count = 0;
    if (!module)
        return nullptr;
    uint32_t *words = text   ? spv_assemble("<text>", span_of(text), &count, &module->read_error)
                      : path ? spv_words_from_file(path, &count, &module->read_error)
                             : nullptr;
    read_words(module, words, count);
    if (path && words && !api_is_usable(module))
        text_printf(&module->read_error, "%s: %s", path, module->m.error);
    free(words);
    return module;
}

vksan_module *vksan_assemble(const char *text)
{
    return read_from(text, nullptr);
}

vksan_module *vksan_load(const char *path)
{
    return read_from(nullptr, path);
}

void vksan_free(vksan_module *module)
{
    if (!module)
        return;
    spv_release(&module->m);
    text_free(&module->read_error);
    text_free(&module->assembly);
    free(module->words);
    free(module);
}

// Edits can leave a module that would not read back. Reading it back finds that, and gives a sound copy to work on.
struct copy {
    struct spv_module m;
    uint32_t *words;
    size_t count;
    struct text *assembly;
};

static void read_copy(struct spv_module *m, void *context)
{
    struct copy *copy = context;
    spv_read(m, copy->words, copy->count);
    if (copy->assembly)
        spv_disassemble(m, copy->assembly);
}

// The words come from malloc.
static uint32_t *write_checked(struct spv_module *m, size_t *count, struct text *assembly)
{
    struct copy copy = {.assembly = assembly};
    copy.words = spv_write(m, &copy.count);
    bool is_sound = spv_try(&copy.m, read_copy, &copy);
    spv_release(&copy.m);
    if (!is_sound) {
        free(copy.words);
        spv_fail(m, "the edited module cannot be read back: %s", copy.m.error);
    }
    *count = copy.count;
    return copy.words;
}

const uint32_t *vksan_write(vksan_module *module, size_t *count)
{
    if (count)
        *count = 0;
    API_ENTER(module, nullptr);
    if (!count)
        spv_fail(&module->m, "vksan_write needs a place for the count");
    uint32_t *words = write_checked(&module->m, count, nullptr);
    free(module->words);
    return module->words = words;
}

const char *vksan_disassemble(vksan_module *module)
{
    API_ENTER(module, nullptr);
    text_clear(&module->assembly);
    free(write_checked(&module->m, &(size_t){}, &module->assembly));
    return module->assembly.bytes;
}

static bool save(vksan_module *module, const char *path, struct text *assembly)
{
    API_ENTER(module, false);
    if (!path)
        spv_fail(&module->m, "vksan_save needs a path");
    size_t count;
    bool as_text = glob_matches("*.il", path);
    uint32_t *words = write_checked(&module->m, &count, as_text ? assembly : nullptr);
    bool is_saved = as_text ? os_write_file(path, assembly->bytes, assembly->length)
                            : os_write_file(path, words, count * sizeof(*words));
    int cause = errno;
    free(words);
    if (!is_saved)
        spv_fail(&module->m, "cannot write to %.120s: %s", path, strerror(cause));
    return true;
}

bool vksan_save(vksan_module *module, const char *path)
{
    struct text assembly = {};
    bool is_saved = save(module, path, &assembly);
    text_free(&assembly);
    return is_saved;
}

void vksan_optimize(vksan_module *module, const char *passes)
{
    API_ENTER(module);
    struct span unknown;
    uint32_t chosen = spv_passes_named(passes ? passes : "all", &unknown);
    if (!chosen)
        spv_fail(&module->m, "there is no pass \"%.*s\"", SPAN_PARTS(unknown));
    free(write_checked(&module->m, &(size_t){}, nullptr));
    module->uses = nullptr;
    spv_optimize(&module->m, chosen);
}
