#include "cli/shader_file.h"

#include "base/os.h"
#include "spirv/passes/passes.h"
#include "spirv/text/file.h"

#include <string.h>

static void read_words(struct spv_module *m, void *context)
{
    const struct shader_file *file = context;
    spv_read(m, file->words, file->word_count);
}

bool shader_file_open(struct shader_file *file, const struct arguments *arguments)
{
    const char *path = arguments->operands[0];
    struct text error = {};
    *file = (struct shader_file){.name = cli_input_name(path)};
    file->words = spv_words_from_file(strcmp(path, "-") != 0 ? path : nullptr, &file->word_count, &error);
    if (!file->words)
        cli_fail("%s", text_string(&error));
    text_free(&error);
    return file->words && shader_file_try(file, read_words, file);
}

void shader_file_close(struct shader_file *file)
{
    free(file->words);
    spv_release(&file->module);
}

bool shader_file_try(struct shader_file *file, void (*work)(struct spv_module *m, void *context), void *context)
{
    if (spv_try(&file->module, work, context))
        return true;
    cli_fail("%s: %s", file->name, file->module.error);
    return false;
}

static void rewrite(struct spv_module *m, void *context)
{
    struct shader_file *file = context;
    uint32_t *words = spv_write(m, &file->word_count);
    free(file->words);
    file->words = words;
    file->is_rewritten = true;
}

bool shader_file_rewrite(struct shader_file *file)
{
    return shader_file_try(file, rewrite, file);
}

bool shader_file_reread(struct shader_file *file)
{
    if (!file->is_rewritten)
        return true;
    spv_release(&file->module);
    file->module = (struct spv_module){};
    file->is_rewritten = false;
    return shader_file_try(file, read_words, file);
}

static void optimize(struct spv_module *m, void *passes)
{
    spv_optimize(m, *(const uint32_t *)passes);
}

bool shader_file_optimize(struct shader_file *file, uint32_t passes)
{
    return shader_file_try(file, optimize, &passes) && shader_file_rewrite(file);
}

int write_words(const struct arguments *arguments, const uint32_t *words, size_t count)
{
    if (!option_value(arguments, "output") && os_stdout_is_terminal())
        return cli_usage_error(arguments, "the output is binary: name a file with -o, or use a pipe");
    return cli_write(arguments, words, count * sizeof(*words)) ? EXIT_OK : EXIT_FAILED;
}
