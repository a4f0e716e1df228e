#include "tests/fuzz/support/modules.h"

#include "spirv/text/text.h"

#include <string.h>

struct job {
    struct words words;
    void (*work)(struct spv_module *m, void *context);
    void *context;
};

static void run(struct spv_module *m, void *context)
{
    const struct job *job = context;
    spv_read(m, job->words.items, job->words.count);
    if (job->work)
        job->work(m, job->context);
}

bool with_module(struct words words, void (*work)(struct spv_module *m, void *context), void *context)
{
    struct spv_module module = {};
    bool succeeded = spv_try(&module, run, &(struct job){words, work, context});
    spv_release(&module);
    return succeeded;
}

static void print(struct spv_module *m, void *texts)
{
    spv_disassemble_raw(m, (struct text *)texts);
    spv_disassemble(m, (struct text *)texts + 1);
}

void require_printable(struct words words)
{
    struct text texts[2] = {}, error = {};
    if (with_module(words, print, texts) && words.items[0] == SpvMagicNumber) {
        require_harmless(&texts[1]);
        struct words again;
        again.items = spv_assemble("raw.il", span_of(text_string(&texts[0])), &again.count, &error);
        REQUIRE(again.items && again.count == words.count);
        REQUIRE(!memcmp(again.items, words.items, words.count * sizeof(*words.items)));
        free(again.items);
    }
    text_free(&texts[0]);
    text_free(&texts[1]);
}
