// The input is SPIR-V. It is instrumented with all checks, and then a few of its sites fault with arbitrary values.
#include "tests/fuzz/support/modules.h"

#include "instrument/instrument.h"
#include "report/print_format.h"

enum {
    FAULTS = 3,
};

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed)
{
    return mutate_module(bytes, size, room, seed);
}

// Each option is off the default for one input in four.
static struct target target_from(uint64_t choice)
{
    static const struct spec_value spec_values[] = {{0, 3}, {1, 0}, {2, UINT32_MAX}};
    struct target target = target_default();
    uint64_t unusual = choice & choice >> 32;
    target.infer_bindings = true;
    target.checks = unusual & 1 ? (check_set)(choice >> 8) & ALL_CHECKS : ALL_CHECKS;
    target.binding_mode = unusual >> 1 & 1 ? BINDING_OPAQUE : BINDING_SETS;
    target.channel_offset = unusual >> 2 & 1 ? 0 : target.channel_offset;
    target.robust_storage_buffers = target.robust_uniform_buffers = unusual >> 3 & 1;
    target.null_descriptors = unusual >> 4 & 1;
    target.skip_proofs = unusual >> 5 & 1;
    target.may_store = !(unusual >> 6 & 1);
    target.has_subgroup_votes = !(unusual >> 7 & 1);
    target.shadows_hold_addresses = !target.null_descriptors && choice >> 63;
    target.spec_values = spec_values;
    target.spec_count = unusual >> 8 & 1 ? COUNT_OF(spec_values) : 0;
    return target;
}

static void describe(const struct instrumented *shader, struct fault fault)
{
    struct arena arena = {};
    struct finding finding = {.command.name = "vkCmdDispatch"};
    REQUIRE(fault_describe(shader, &fault, &(struct fault_context){}, &arena, &finding));

    const struct print_site *site = fault_print_site(shader, fault.counter);
    struct print_format format;
    struct text line = {};
    if (site && print_format_compile(&format, site, &arena))
        print_format_apply(&format, arena_new(&arena, uint32_t, site->word_count), &line);
    else
        require_writable(&finding);
    text_free(&line);
    arena_free(&arena);
}

static void describe_record(const struct instrumented *shader, uint64_t choice)
{
    struct fault faults[MOST_COMBINED_FAULTS],
        recorded = {(uint32_t)(choice % shader->counter_count), {(uint32_t)choice, 1, UINT32_MAX}};
    for (uint32_t i = 0; i < COMBINED_VALUES; i++)
        recorded.values[i] = (uint32_t)((int64_t)hash_bytes(&choice, sizeof(choice), i) >> (choice >> 5 * i & 63));
    uint32_t count = fault_split(shader, &recorded, faults);
    REQUIRE(count);
    for (uint32_t i = 0; i < count; i++)
        describe(shader, faults[i]);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct words words = input_words(bytes, size);
    uint64_t choice = hash_bytes(bytes, size, 0);
    struct target target = target_from(choice);
    struct instrumented shader;
    REQUIRE(instrument(words.items, words.count, &target, &shader) == !shader.error[0]);
    for (uint32_t i = 0; i < FAULTS && shader.counter_count; i++)
        describe_record(&shader, hash_bytes(&choice, sizeof(choice), i));
    instrumented_free(&shader);
    return 0;
}
