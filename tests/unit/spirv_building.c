// Control flow, the builder and the linker.
#include "spirv/builder.h"
#include "spirv/entry.h"
#include "spirv/flow.h"
#include "spirv/link.h"
#include "tests/unit/support/assembly.h"

#include <string.h>

static const char loops[] = "define u32 %f(u32 %n, bool %c) {\n"
                            "%entry: OpBranch %outer\n"
                            "%outer: %i = OpPhi u32 [0, %entry], [%j, %latch]\n"
                            "  %more = OpULessThan bool %i, %n\n"
                            "  OpLoopMerge %exit, %latch, None\n"
                            "  OpBranchConditional %more, %inner, %exit\n"
                            "%inner: %k = OpPhi u32 [%i, %outer], [%j, %inner]\n"
                            "  %j = OpIAdd u32 %k, 1\n"
                            "  OpLoopMerge %after, %inner, None\n"
                            "  OpBranchConditional %c, %inner, %after\n"
                            "%after: OpBranch %latch\n"
                            "%latch: OpBranch %outer\n"
                            "%exit: OpReturnValue %i\n"
                            "%lost: OpUnreachable\n}\n";

static struct spv_node *node_named(struct spv_module *m, const char *name)
{
    return spv_block_of(m, id_named(m, name))->node;
}

static void assert_prints(struct spv_module *m, const char *part)
{
    struct text text = {};
    spv_disassemble(m, &text);
    assert_contains(text_string(&text), part);
    text_free(&text);
}

static int count_of(struct spv_module *m, SpvOp op)
{
    int count = 0;
    spv_each_in_module(inst, m)
        count += inst->op == op;
    return count;
}

static void dominators_and_loops_are_found(void **)
{
    OPEN_MODULE(m, loops);
    assert_int_equal(spv_analyze_flow(m, m->first).count, 6);
    struct spv_node *outer = node_named(m, "outer"), *inner = node_named(m, "inner"), *exit = node_named(m, "exit");
    assert_false(node_named(m, "lost")->is_reachable);
    assert_ptr_equal(exit->dominator, outer);
    assert_true(spv_dominates(outer, node_named(m, "latch")));
    assert_false(spv_dominates(inner, exit));
    assert_ptr_equal(inner->loop, inner);
    assert_ptr_equal(inner->outer_loop, outer);
    assert_ptr_equal(node_named(m, "after")->loop, outer);
    assert_null(exit->loop);
    assert_true(spv_is_in_loop(inner, outer));
    assert_false(spv_is_in_loop(exit, outer));
    assert_int_equal(outer->predecessors.count, 2);
    spv_release(m);
}

static void a_selection_fits_into_any_loop_header(void **)
{
    OPEN_MODULE(m, loops);
    static const char *const users[] = {"more", "j"};
    for (size_t i = 0; i < COUNT_OF(users); i++) {
        struct spv_inst *user = spv_def(m, id_named(m, users[i]));
        struct spv_builder b = spv_before(m, user);
        struct spv_construct selection = spv_begin_if(&b, id_named(m, "c"));
        spv_id halved = spv_binary_with(&b, SpvOpUDiv, user->args[0], 2);
        spv_end_if(&b, &selection);
        user->args[0] = spv_if_value(&b, &selection, halved, user->args[0]);
        assert_module_is_valid(m);
    }
    assert_int_equal(count_of(m, SpvOpSelectionMerge), 2);
    assert_prints(m, "OpUDiv u32 %k, 2");
    spv_release(m);
}

static void the_builder_makes_loops_and_folds_what_is_trivial(void **)
{
    OPEN_MODULE(m, loops);
    spv_id n = id_named(m, "n"), c = id_named(m, "c");
    struct spv_builder b = spv_at_end(m, spv_block_of(m, id_named(m, "entry")));
    assert_int_equal(spv_binary_with(&b, SpvOpIAdd, n, 0), n);
    assert_int_equal(spv_binary_with(&b, SpvOpIMul, spv_u32(m, 6), 7), spv_u32(m, 42));
    assert_int_equal(spv_or(&b, 0, c), c);
    assert_int_equal(spv_and(&b, 0, c), 0);
    assert_int_equal(spv_select(&b, 0, spv_u32(m, 1), n), n);
    assert_ptr_equal(b.block->first, b.block->last);

    struct spv_construct loop = spv_begin_loop(&b);
    spv_break_if(&b, &loop, c);
    spv_select(&b, c, spv_constant(m, spv_type_uvec(m, 2), 1), spv_zero(&b, spv_type_uvec(m, 2)));
    spv_end_loop(&b, &loop);
    assert_int_equal(count_of(m, SpvOpLoopMerge), 3);
    assert_module_is_valid(m);
    spv_release(m);
}

static const char library[] =
    "version 1.5\n"
    "OpCapability Shader\nOpCapability Linkage\nOpCapability PhysicalStorageBufferAddresses\n"
    "OpMemoryModel PhysicalStorageBuffer64, GLSL450\n"
    "%step = OpSpecConstant u32 SpecId(0) 1\n"
    "%stride = OpSpecConstantOp u32 IMul, %step, 4\n"
    "%is_long = OpSpecConstantOp bool UGreaterThan, %step, 4\n"
    "%is_short = OpSpecConstantOp bool LogicalNot, %is_long\n"
    "OpTypeForwardPointer %link, PhysicalStorageBuffer\n"
    "%Node = OpTypeStruct Block {%link Offset(0), u32 Offset(8)}\n"
    "%link = OpTypePointer PhysicalStorageBuffer, %Node\n"
    "%total = OpVariable ptr<Private, u32> Private\n"
    "define u32 LinkageAttributes(\"bump\", Export) %bump(<2 x u32> %address) {\n"
    "%1: %node = OpBitcast %link %address\n"
    "  %2 = OpAccessChain ptr<PhysicalStorageBuffer, u32> %node, 1\n"
    "  %3 = OpAtomicIAdd u32 %2, 1, 0, %stride\n"
    "  %4 = OpFunctionCall void %keep, %3\n"
    "  OpReturnValue %3\n}\n"
    "define void %keep(u32 %value) {\n"
    "%5: OpSelectionMerge %8, None\nOpBranchConditional %is_long, %7, %8\n"
    "%7: OpStore %total, %value\nOpBranch %8\n"
    "%8: OpSelectionMerge %10, None\nOpBranchConditional %is_short, %9, %10\n"
    "%9: OpStore %total, 0\nOpBranch %10\n"
    "%10: OpReturn\n}\n"
    "define f32 LinkageAttributes(\"unused\", Export) %unused() {\n%6: OpReturnValue 1.5\n}\n";

static void link_into(const char *preamble, const char *expected, uint32_t listed)
{
    struct text text = {};
    text_printf(&text,
                "%sOpEntryPoint GLCompute, %%main, \"main\"\nOpExecutionMode %%main, LocalSize, 1, 1, 1\n"
                "define void %%main() {\n%%1: %%2 = OpIAdd u32 1, 2\nOpReturn\n}\n",
                preamble);
    OPEN_MODULE(m, text.bytes);
    struct spv_inst *entry = spv_find_entry(m, nullptr, nullptr, SPV_ANY_MODEL);
    struct binary words = assembled(library);
    struct spv_library *linked = spv_open_library(m, entry, words.words, words.count);
    spv_specialize_library(linked, 0, 5);
    spv_id bump = spv_link_function(linked, "bump");
    assert_int_equal(spv_link_function(linked, "bump"), bump);
    struct spv_builder b = spv_at_end(m, m->first->first);
    spv_call(&b, bump, (spv_id[]){spv_constant(m, spv_type_uvec(m, 2), 0)}, 1);

    assert_module_is_valid(m);
    assert_prints(m, expected);
    assert_int_equal(count_of(m, SpvOpFunction), 3);
    assert_int_equal(count_of(m, SpvOpLabel), 3);
    assert_int_equal(count_of(m, SpvOpStore), 1);
    assert_int_equal(count_of(m, SpvOpTypeForwardPointer), 1);
    assert_int_equal(count_of(m, SpvOpTypeFloat) + count_of(m, SpvOpSpecConstant) + count_of(m, SpvOpSpecConstantOp),
                     0);
    assert_false(spv_has_capability(m, SpvCapabilityLinkage));
    assert_int_equal(entry->count - spv_interface_start(entry), listed);
    spv_release(m);
    free(words.words);
    text_free(&text);
}

static void the_linker_suits_the_version_and_the_memory_model(void **)
{
    link_into("version 1.0\n", "OpExtension \"SPV_KHR_physical_storage_buffer\"", 0);
    link_into("version 1.5\n", ", 1, 0, 20\n", 1);
    link_into("version 1.5\nOpCapability Shader\nOpCapability VulkanMemoryModel\nOpMemoryModel Logical, Vulkan\n",
              ", 5, 0, 20\n", 1);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dominators_and_loops_are_found),
        cmocka_unit_test(a_selection_fits_into_any_loop_header),
        cmocka_unit_test(the_builder_makes_loops_and_folds_what_is_trivial),
        cmocka_unit_test(the_linker_suits_the_version_and_the_memory_model),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
