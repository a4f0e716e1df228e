#include "spirv/text/file.h"

#include "base/os.h"
#include "spirv/text/text.h"

#include <errno.h>
#include <string.h>

static bool has_magic(const struct text *contents)
{
    uint32_t first = 0;
    memcpy(&first, text_string(contents), MIN(contents->length, sizeof(first)));
    return first == SpvMagicNumber || first == __builtin_bswap32(SpvMagicNumber);
}

uint32_t *spv_words_from_file(const char *path, size_t *count, struct text *error)
{
    const char *name = path ? path : "<stdin>";
    struct text contents = {};
    uint32_t *words = nullptr;
    bool is_read = os_read_file(path, SPV_MAX_WORDS * sizeof(*words), &contents);
    struct span source = {text_string(&contents), contents.length};
    if (!is_read && errno == EFBIG) {
        text_printf(error, "%s is larger than the limit of %zu MiB", name, SPV_MAX_WORDS * sizeof(*words) >> 20);
    } else if (!is_read) {
        text_printf(error, "cannot read %s: %s", name, strerror(errno));
    } else if (!contents.length) {
        text_printf(error, "%s is empty", name);
    } else if (has_magic(&contents) && contents.length % sizeof(*words)) {
        text_printf(error, "%s is cut short or damaged: its %zu bytes are not a whole number of words", name,
                    contents.length);
    } else if (has_magic(&contents)) {
        *count = contents.length / sizeof(*words);
        words = (uint32_t *)contents.bytes;
        for (size_t i = words[0] == SpvMagicNumber ? 0 : *count; i--;)
            words[i] = __builtin_bswap32(words[i]);
        return words;
    } else if (glob_matches("*.il", name)) {
        words = spv_assemble(name, source, count, error);
    } else if (span_why_not_text(source)) {
        text_printf(error, "%s is not SPIR-V: the magic number is missing", name);
    } else if (!(words = spv_assemble(name, source, count, error))) {
        text_printf(error, "\n%s is not SPIR-V (the magic number is missing), so it was read as assembly", name);
    }
    text_free(&contents);
    return words;
}
