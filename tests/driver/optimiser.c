// Seeded random shaders give the same results before and after the optimiser, and after a trip through assembly.
// An argument sets how many are tried.
#include "harness/gpu.h"
#include "spirv/passes/passes.h"
#include "spirv/text/text.h"

#include <spirv-tools/libspirv.h>
#include <stdio.h>
#include <string.h>

enum {
    INVOCATIONS = 16,
    RESULT_SIZE = INVOCATIONS * 8 * sizeof(uint32_t),
};

struct writer {
    struct text text;
    uint64_t seed;
};

static uint32_t roll(struct writer *w, uint32_t sides)
{
    w->seed = w->seed * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)(w->seed >> 33) % sides;
}

// In a pattern, E is an expression, C a condition, V a variable, S statements and L statements in a loop.
#define PICK(w, patterns, depth, in_loop) expand(w, (patterns)[roll(w, COUNT_OF(patterns))], depth, in_loop)
static const char *const variables[] = {"a", "b", "k", "v.x", "v.y", "v.z", "s.n", "s.p[1]", "t[0]", "t[x % 2u]"};
static const char *const leaves[] = {"V", "V", "x", "k", "z", "0u", "1u", "3u", "~0u"};
static const char *const expressions[] = {
    "(E + E)",
    "(E - E)",
    "(E * E)",
    "(E & E)",
    "(E | E)",
    "(E ^ E)",
    "~(~E)",
    "(E >> z)",
    "(C ? E : E)",
    "uint(int(E) / 3)",
    "V",
    "uvec3(E, v.zx).y",
    "(v.yzx + k).z",
    "uint(float(E % 64u) * 0.5 + float(z))",
};
static const char *const simple_conditions[] = {"yes", "!yes", "x < 7u", "z == 0u"};
static const char *const conditions[] = {"yes", "!yes", "E < E", "int(E) >= int(E)", "(C && C)", "(C || C)", "!(C)"};
static const char *const assignments[] = {"V = E;\n", "V += E;\n", "v = v.zxy;\n", "s = R(E, uint[](E, s.n));\n"};
static const char *const exits[] = {"if (C) break;\n", "if (C) continue;\n", "if (C) { S break; }\n"};
static const char *const statements[] = {
    "if (C) { S }\n",
    "if (C) { S } else { S }\n",
    "if (C) {} else {}\n",
    "if (C) { S return a + b; }\n",
    "for (uint i = 0u; i < 3u && C; i += C ? 1u : 2u) { L }\n",
    "do { L } while (!yes);\n",
    "{ uint n = 0u; while (yes) { if (n++ > 2u) break; L } }\n",
    "switch (E % 4u) { case 0u: S case 1u: S if (C) break; S break; case 3u: break; default: S }\n",
    "switch (z) { case 0u: S if (C) break; S case 1u: S }\n",
};

static void expand(struct writer *w, const char *pattern, int depth, bool in_loop)
{
    for (const char *at = pattern; *at; at++) {
        if (*at == 'V')
            PICK(w, variables, 0, false);
        else if (*at == 'E' && depth > 0)
            PICK(w, expressions, depth - 1, false);
        else if (*at == 'E')
            PICK(w, leaves, 0, false);
        else if (*at == 'C' && depth > 0)
            PICK(w, conditions, depth - 1, false);
        else if (*at == 'C')
            PICK(w, simple_conditions, 0, false);
        else if (*at != 'S' && *at != 'L')
            text_putc(&w->text, *at);
        bool loops = in_loop || *at == 'L';
        for (uint32_t count = *at == 'S' || *at == 'L' ? 1 + roll(w, 3) : 0; count; count--) {
            if (depth <= 0 || !roll(w, 3))
                PICK(w, assignments, 2, false);
            else if (loops && !roll(w, 3))
                PICK(w, exits, depth - 1, true);
            else
                PICK(w, statements, depth - 1, loops);
        }
    }
}

static struct shader random_shader(uint32_t seed)
{
    struct writer w = {.seed = seed};
    text_printf(&w.text,
                "#version 460\nlayout(local_size_x = %d) in;\nlayout(binding = 0) buffer Data { uint data[]; };\n"
                "struct R { uint n; uint p[2]; };\nuint f(uint x) {\n"
                "bool yes = true; uint a = x, b = 5u, k = 2u, z = 0u, t[2] = uint[](x, 9u);\n"
                "uvec3 v = uvec3(1, x, 4); R s = R(7u, t);\n",
                INVOCATIONS);
    expand(&w, "S S", 3, false);
    text_puts(&w.text, "uint all[] = uint[](b, k, v.x + v.y * 3u, v.z, s.n, s.p[0] + s.p[1] * 3u, t[0] ^ t[1]);\n"
                       "for (uint i = 0u; i < 7u; i++) data[x * 8u + 1u + i] = all[i];\nreturn a;\n}\n"
                       "void main() { uint x = gl_LocalInvocationIndex, a = f(x); data[x * 8u] = a; }\n");
    struct shader shader = compile_shader(&(struct shader_source){.file = "random.comp",
                                                                  .text = w.text.bytes,
                                                                  .debug = seed % 3 ? DEBUG_LINES : DEBUG_FULL,
                                                                  .optimize = seed % 4 == 3});
    text_free(&w.text);
    return shader;
}

struct change {
    struct shader shader;
    struct text assembly;
};

static void optimize(struct spv_module *m, void *context)
{
    struct change *change = context;
    spv_read(m, change->shader.words, change->shader.size / sizeof(uint32_t));
    spv_optimize(m, SPV_ALL_PASSES);
    spv_disassemble(m, &change->assembly);
}

// nullptr, with a message, unless the result is valid. From malloc.
static uint32_t *optimized(struct shader shader, size_t *count)
{
    struct spv_module m = {};
    struct change change = {shader};
    struct text error = {};
    uint32_t *words = spv_try(&m, optimize, &change)
                          ? spv_assemble("random.il", span_of(change.assembly.bytes), count, &error)
                          : nullptr;
    spv_context context = spvContextCreate(SPV_ENV_VULKAN_1_2);
    spv_diagnostic diagnostic = nullptr;
    if (!words || spvValidateBinary(context, words, *count, &diagnostic) != SPV_SUCCESS) {
        fprintf(stderr, "%s%s%s%s\n", text_string(&change.assembly), m.error, text_string(&error),
                diagnostic ? diagnostic->error : "");
        free(words);
        words = nullptr;
    }
    spvDiagnosticDestroy(diagnostic);
    spvContextDestroy(context);
    text_free(&error);
    text_free(&change.assembly);
    spv_release(&m);
    return words;
}

static const uint32_t *results_of(struct gpu *gpu, struct shader shader)
{
    struct buffer buffer = gpu_buffer(gpu, "results", RESULT_SIZE);
    VkCommandBuffer commands = gpu_begin(gpu, "commands");
    gpu_bind_kernel(commands, gpu_kernel(gpu, shader, &buffer, 1, 0));
    vkCmdDispatch(commands, 1, 1, 1);
    gpu_run(gpu, commands);
    return buffer.words;
}

int main(int argc, char **argv)
{
    struct gpu gpu = {};
    gpu_open(&gpu, &(struct gpu_options){});
    if (strstr(gpu.properties.deviceName, "SwiftShader")) {
        count_skip("optimiser", "the driver crashes on these shaders before they are optimised");
        gpu_close(&gpu);
        return STATUS_SKIPPED;
    }
    int failures = 0;
    for (uint32_t seed = 0; seed < (argc > 1 ? strtoul(argv[1], nullptr, 10) : 12); seed++) {
        struct shader before = random_shader(seed), after = before;
        size_t count = 0;
        uint32_t *words = optimized(before, &count);
        after.words = words;
        after.size = count * sizeof(*words);
        const uint32_t *expected = results_of(&gpu, before);
        if (!words || memcmp(expected, results_of(&gpu, after), RESULT_SIZE) != 0) {
            fprintf(stderr, "seed %u: %s\n", seed, words ? "the results differ" : "the optimised shader is not valid");
            failures++;
        }
        free(words);
    }
    gpu_close(&gpu);
    return failures > 0;
}
