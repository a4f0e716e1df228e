#include "harness/shader.h"

#include "base/map.h"
#include "harness/system.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#define CACHE_DIR BUILD_DIR "/shader-cache"
#define ENABLE(extension) "#extension GL_" extension " : enable\n"

static const char common_extensions[] = "#extension GL_GOOGLE_include_directive : enable\n"
                                        "#extension GL_EXT_buffer_reference2 : enable\n"
                                        "#extension GL_EXT_buffer_reference_uvec2 : enable\n"
                                        "#extension GL_EXT_control_flow_attributes : enable\n"
                                        "#extension GL_EXT_debug_printf : enable\n"
                                        "#extension GL_EXT_nonuniform_qualifier : enable\n"
                                        "#extension GL_EXT_samplerless_texture_functions : enable\n"
                                        "#extension GL_EXT_scalar_block_layout : enable\n"
                                        "#extension GL_EXT_shader_explicit_arithmetic_types : enable\n";

static const struct stage {
    const char *suffix;
    VkShaderStageFlagBits bit;
    const char *extensions;
} stages[] = {
    {"comp", VK_SHADER_STAGE_COMPUTE_BIT, ""},
    {"vert", VK_SHADER_STAGE_VERTEX_BIT, ""},
    {"tesc", VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT, ""},
    {"tese", VK_SHADER_STAGE_TESSELLATION_EVALUATION_BIT, ""},
    {"geom", VK_SHADER_STAGE_GEOMETRY_BIT, ""},
    {"frag", VK_SHADER_STAGE_FRAGMENT_BIT, ""},
    {"task", VK_SHADER_STAGE_TASK_BIT_EXT, ENABLE("EXT_mesh_shader")},
    {"mesh", VK_SHADER_STAGE_MESH_BIT_EXT, ENABLE("EXT_mesh_shader")},
    {"rgen", VK_SHADER_STAGE_RAYGEN_BIT_KHR, ENABLE("EXT_ray_tracing")},
    {"rmiss", VK_SHADER_STAGE_MISS_BIT_KHR, ENABLE("EXT_ray_tracing")},
    {"rchit", VK_SHADER_STAGE_CLOSEST_HIT_BIT_KHR, ENABLE("EXT_ray_tracing")},
    {"rahit", VK_SHADER_STAGE_ANY_HIT_BIT_KHR, ENABLE("EXT_ray_tracing")},
    {"rint", VK_SHADER_STAGE_INTERSECTION_BIT_KHR, ENABLE("EXT_ray_tracing")},
    {"rcall", VK_SHADER_STAGE_CALLABLE_BIT_KHR, ENABLE("EXT_ray_tracing")},
};

static const struct stage *find_stage(const char *suffix)
{
    for (size_t i = 0; i < COUNT_OF(stages); i++)
        if (!strcmp(stages[i].suffix, suffix))
            return &stages[i];
    return nullptr;
}

VkShaderStageFlagBits stage_from_suffix(const char *suffix)
{
    const struct stage *stage = find_stage(suffix);
    return stage ? stage->bit : 0;
}

struct command_line {
    const char *words[16];
    uint32_t count;
};

static void add(struct command_line *line, const char *word)
{
    line->words[line->count++] = word;
}

static struct command_line compiler_command(const struct shader_source *source)
{
    static const char *const debug_flags[] = {[DEBUG_LINES] = "-g", [DEBUG_NONE] = "-g0", [DEBUG_FULL] = "-gVS"};
    const char *version = source->spirv ? source->spirv : "1.5";
    if (source->language == LANGUAGE_ASSEMBLY)
        return (struct command_line){
            {SPIRV_AS, "--target-env", lasting_printf("spv%s", version), source->file, "-o", "out.spv"}, 6};

    struct command_line line = {
        {GLSLANG, "-V", "--target-env", lasting_printf("spirv%s", version), source->file, "-o", "out.spv"}, 7};
    if (debug_flags[source->debug])
        add(&line, debug_flags[source->debug]);
    add(&line, "-e");
    add(&line, source->entry ? source->entry : "main");
    if (source->language == LANGUAGE_HLSL) {
        add(&line, "-D");
        return line;
    }
    add(&line, "--source-entrypoint");
    add(&line, "main");
    return line;
}

static uint64_t hash_string(const char *string, uint64_t seed)
{
    return string ? hash_bytes(string, strlen(string) + 1, seed) : seed;
}

static void compile_into(const char *path, const struct shader_source *source, const char *text,
                         const struct command_line *command)
{
    const char *const optimize[] = {SPIRV_OPT, "-O", "--scalar-block-layout", "out.spv", "-o", "out.spv", nullptr};
    char *folder = make_scratch_folder();
    write_whole_file(lasting_printf("%s/%s", folder, source->file), text, strlen(text));
    if (source->include)
        write_whole_file(lasting_printf("%s/include.glsl", folder), source->include, strlen(source->include));
    bool compiled =
        run_program(folder, "log", command->words) && (!source->optimize || run_program(folder, "log", optimize));
    const char *log = read_whole_file(lasting_printf("%s/log", folder), nullptr);
    mkdir(CACHE_DIR, 0777);
    compiled = compiled && !rename(lasting_printf("%s/out.spv", folder), path);
    remove_folder(folder);
    if (!compiled && HAS_OLD_SHADER_TOOLS) {
        count_skip(source->file, "needs a newer glslang or SPIRV-Tools");
        fprintf(stderr, "%s", log ? log : "");
        exit(STATUS_SKIPPED);
    }
    if (!compiled)
        fail("%s does not compile:\n%s", source->file, log ? log : "");
}

static struct shader compile(const struct shader_source *source, const char *macros)
{
    const char *dot = strrchr(source->file, '.');
    const struct stage *stage = dot ? find_stage(dot + 1) : nullptr;
    if (!stage)
        fail("the suffix of %s names no shader stage", source->file);

    const char *text = source->text;
    if (source->language == LANGUAGE_GLSL && !strstr(text, "#version"))
        text = lasting_printf("#version 460\n%s%s%s#line 1\n%s", common_extensions, stage->extensions, macros, text);
    struct command_line command = compiler_command(source);
    uint64_t key = hash_string(source->include, hash_string(text, source->optimize));
    for (uint32_t i = 0; i < command.count; i++)
        key = hash_string(command.words[i], key);
    const char *path = lasting_printf("%s/%016" PRIx64 ".spv", CACHE_DIR, key);

    struct shader shader = {.stage = stage->bit,
                            .entry = source->entry ? source->entry : "main",
                            .name = lasting_printf("%.*s", (int)(dot - source->file), source->file)};
    while (!(shader.words = (const uint32_t *)read_whole_file(path, &shader.size)))
        compile_into(path, source, text, &command);
    return shader;
}

struct shader compile_shader(const struct shader_source *source)
{
    return compile(source, "");
}

struct shader compile_glsl(const char *file, const char *text)
{
    return compile(&(struct shader_source){.file = file, .text = text}, "");
}

struct shader compile_file(const char *path, const char *macros)
{
    const char *full_path = lasting_printf("%s/%s", SOURCE_DIR, path);
    const char *text = read_whole_file(full_path, nullptr);
    if (!text)
        fail("cannot read %s", full_path);
    return compile(&(struct shader_source){.file = strrchr(full_path, '/') + 1, .text = text}, macros ? macros : "");
}
