// Turns GLSL, HLSL and SPIR-V assembly into SPIR-V with the Khronos tools. Results are kept in build/shader-cache, and
// last as long as the process. A shader that does not compile ends it, as a skip if the tools are old.
// Not thread safe.
#pragma once

#include <stddef.h>
#include <vulkan/vulkan_core.h>

enum language {
    LANGUAGE_GLSL,
    LANGUAGE_HLSL,
    LANGUAGE_ASSEMBLY,
};

enum debug_info {
    DEBUG_LINES, // OpLine, with the source embedded
    DEBUG_NONE,  // not even names
    DEBUG_NAMES,
    DEBUG_FULL, // NonSemantic.Shader.DebugInfo.100
};

struct shader_source {
    // The name in the debug information. Its suffix gives the stage: "blur.comp", "sky.rmiss".
    const char *file;
    // GLSL with no #version is 4.60 with the common extensions on, at the same line numbers.
    const char *text;
    enum language language;
    const char *spirv; // the version; nullptr is "1.5"
    enum debug_info debug;
    bool optimize;       // with spirv-opt -O
    const char *entry;   // nullptr is "main"
    const char *include; // the text of "include.glsl"; may be nullptr
};

struct shader {
    const uint32_t *words;
    size_t size; // in bytes
    VkShaderStageFlagBits stage;
    const char *entry;
    const char *name; // the module's debug name: the file without its suffix
};

struct shader compile_shader(const struct shader_source *source);
struct shader compile_glsl(const char *file, const char *text);
// Compiles a file of the source tree, such as "examples/blur.comp". `macros` are lines put before it, if it
// has no #version; or nullptr.
struct shader compile_file(const char *path, const char *macros);

VkShaderStageFlagBits stage_from_suffix(const char *suffix); // 0 if unknown
