// Modules from assembly, for tests of the SPIR-V library.
#pragma once

#include "spirv/text/text.h"

#include <cmocka.h>

struct binary {
    uint32_t *words; // from malloc
    size_t count;
};

struct binary assembled(const char *text);
// Whether SPIRV-Tools accepts it, as SPIR-V 1.6 with no API's rules. Prints why not.
bool is_valid(const uint32_t *words, size_t count);
void assert_module_is_valid(struct spv_module *m);
void read_assembly(struct spv_module *m, const char *text);
spv_id id_named(struct spv_module *m, const char *name);
// Of tests/shaders/features.il, which has some of everything. From malloc.
char *sample_assembly();

#define assert_contains(text, part)                                                                                    \
    do {                                                                                                               \
        if (!strstr(text, part))                                                                                       \
            fail_msg("\"%s\" is not in:\n%s", part, text);                                                             \
    } while (0)

// Declares `m`, whose failures fail the test. The test releases it.
#define OPEN_MODULE(m, text)                                                                                           \
    static struct spv_module m##_storage, *const m = &m##_storage;                                                     \
    static jmp_buf m##_escape;                                                                                         \
    *m = (struct spv_module){.arena.escape = &m##_escape};                                                             \
    if (setjmp(m##_escape))                                                                                            \
        fail_msg("%s", m->error);                                                                                      \
    read_assembly(m, text)
