#include "report/source.h"

#include "base/os.h"
#include "spirv/debug_info.h"

#include <string.h>

enum {
    LARGEST_FILE = 64 << 20,
    LONGEST_LINE = 1000,
};

// A shader names its own source, so that may be a pipe or a device, which must not be opened.
static bool read_regular_file(const char *path, struct text *contents)
{
    text_clear(contents);
    return path && os_file_kind(path) == OS_REGULAR_FILE && os_read_file(path, LARGEST_FILE, contents) &&
           !span_why_not_text((struct span){contents->bytes, contents->length});
}

// The path is the one that the compiler saw, perhaps on another machine: each folder is tried with ever less of it.
static bool read_source(const struct string_list *folders, const char *file, struct text *contents, struct arena *arena)
{
    for (const char *tail = file; tail; tail = strpbrk(tail, "/\\")) {
        tail += strspn(tail, "/\\");
        for (uint32_t i = 0; i < folders->count; i++)
            if (read_regular_file(arena_printf(arena, "%s/%s", folders->items[i], tail), contents))
                return true;
    }
    return read_regular_file(file, contents);
}

static struct source_location locate(const struct spv_debug_info *info, const struct string_list *folders,
                                     uint32_t instruction, struct arena *arena)
{
    struct source_location location = spv_debug_locate(info, instruction);
    location.file = arena_string(arena, location.file);
    location.function = arena_string(arena, location.function);
    if (!location.file || !location.line)
        return location;

    struct text contents = {};
    struct span line = spv_debug_line(info, location.file, location.line);
    if (!line.bytes && !spv_debug_embeds(info, location.file) && read_source(folders, location.file, &contents, arena))
        line = spv_source_line((struct span){contents.bytes, contents.length}, location.file, location.line);
    if (line.bytes)
        location.text = arena_printf(arena, "%.*s%s", (int)MIN(line.length, LONGEST_LINE), line.bytes,
                                     line.length > LONGEST_LINE ? "..." : "");
    text_free(&contents);
    return location;
}

void source_resolve(struct source_finder *finder, const struct string_list *source_dirs, struct finding *finding,
                    struct arena *arena)
{
    if (!finding->shader.words)
        return;
    if (finder->hash != finding->shader.hash || finder->word_count != finding->shader.word_count) {
        source_finder_free(finder);
        *finder = (struct source_finder){spv_debug_info_read(finding->shader.words, finding->shader.word_count),
                                         finding->shader.hash, finding->shader.word_count};
    }
    if (!finder->debug_info)
        return;
    finding->source = locate(finder->debug_info, source_dirs, finding->shader.instruction, arena);
    if (!finding->source.text && finding->severity != SEVERITY_INFO)
        finding->shader.disassembly = spv_debug_disassemble(finder->debug_info, finding->shader.instruction, arena);
    if (finding->other.instruction.known)
        finding->other.source =
            locate(finder->debug_info, source_dirs, (uint32_t)finding->other.instruction.value, arena);
}

void source_finder_free(struct source_finder *finder)
{
    spv_debug_info_free(finder->debug_info);
    *finder = (struct source_finder){};
}
