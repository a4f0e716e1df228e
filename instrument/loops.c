#include "instrument/loops.h"

#include "instrument/dependence.h"
#include "instrument/place.h"
#include "instrument/proof.h"
#include "instrument/ranges.h"

#include <spirv/unified1/GLSL.std.450.h>

enum {
    DEEPEST_BOUND = 5,
    LARGEST_STEP = 1 << 16,
    LARGEST_REAL_BOUND = 1 << 24, // a larger constant stands for "until something else ends it"
};

// No guard replaces such a value, within the loop that is the context.
static bool is_never_replaced(struct spv_module *m, const struct spv_inst *inst, const void *context)
{
    const struct spv_node *header = context, *node = inst->block->node;
    if (spv_is_variable(inst))
        return inst->args[0] == SpvStorageClassPushConstant || inst->args[0] == SpvStorageClassInput;
    if (inst->op == SpvOpPhi) // any other phi depends on the branches that led to it
        return node->merge && spv_is_in_loop(header, node);
    bool has_fixed_indices = inst->op == SpvOpAccessChain;
    for (uint32_t at = 1; at < inst->count && has_fixed_indices; at++)
        has_fixed_indices = !spv_def(m, inst->args[at])->block->function;
    return inst->op == SpvOpLoad || has_fixed_indices;
}

static bool is_reliable(struct spv_module *m, spv_id value, const struct spv_node *header)
{
    return depends_only_on(m, value, is_never_replaced, header);
}

// Whether zeros among its sources can only make the value smaller. `n - 1` wraps instead, unless it is signed.
static bool shrinks_with_zeros(struct spv_module *m, spv_id value, const struct spv_node *header, bool is_signed,
                               int depth)
{
    const struct spv_inst *inst = spv_def(m, value);
    uint64_t bits;
    if (!inst->block->function)
        return spv_component(m, inst->type)->op == SpvOpTypeFloat ||
               (spv_evaluate(m, value, &bits) &&
                (is_signed ? spv_sign_extend(bits, spv_width(m, inst->type)) <= LARGEST_REAL_BOUND
                           : bits <= LARGEST_REAL_BOUND));
    if (inst->op == SpvOpLoad) {
        SpvStorageClass storage = spv_type_of(m, inst->args[0])->args[0];
        return storage != SpvStorageClassFunction && storage != SpvStorageClassPrivate;
    }
    if (inst->op == SpvOpArrayLength || inst->op == SpvOpImageQuerySize || inst->op == SpvOpImageQuerySizeLod ||
        is_reliable(m, value, header))
        return true;

    uint32_t extended = spv_extended_op(m, inst, SPV_SET_GLSL_STD_450), first = 0, end = inst->count, step = 1;
    switch (inst->op) {
    case SpvOpCopyObject:
    case SpvOpBitcast:
    case SpvOpUConvert:
    case SpvOpCompositeExtract:
    case SpvOpUDiv:
    case SpvOpSDiv:
    case SpvOpUMod:
    case SpvOpShiftRightLogical:
    case SpvOpShiftRightArithmetic:
        end = 1;
        break;
    case SpvOpISub:
        end = is_signed;
        break;
    case SpvOpPhi:
        step = 2;
        break;
    case SpvOpSelect:
        first = 1;
        break;
    case SpvOpIAdd:
    case SpvOpIMul:
    case SpvOpShiftLeftLogical:
    case SpvOpBitwiseAnd:
        break;
    default:
        first = 2;
        end = extended >= GLSLstd450FMin && extended <= GLSLstd450SClamp ? end : 0;
    }
    bool shrinks = depth && first < end;
    for (uint32_t at = first; at < end && shrinks; at += step)
        shrinks = shrinks_with_zeros(m, inst->args[at], header, is_signed, depth - 1);
    return shrinks;
}

static bool is_invariant(struct spv_module *, const struct spv_inst *inst, const void *context)
{
    // A load from memory that the loop writes could still grow for ever, but not because of a zero.
    return !inst->block->node || !spv_is_in_loop(inst->block->node, context) || inst->op == SpvOpLoad ||
           inst->op == SpvOpArrayLength || is_access_chain(inst) || is_integer_division(inst);
}

static const struct spv_inst *without_casts(struct spv_module *m, spv_id value)
{
    const struct spv_inst *inst = look_through_copies(m, value);
    return inst->op == SpvOpBitcast ? look_through_copies(m, inst->args[0]) : inst;
}

// A phi of the header that each trip changes by `update`.
struct counter {
    spv_id first;
    const struct spv_inst *update;
};

static bool find_counter(struct spv_module *m, spv_id value, const struct spv_node *header, struct counter *counter)
{
    const struct spv_inst *tested = without_casts(m, value), *phi = tested;
    if (phi->op != SpvOpPhi && phi->count == 2 && spv_class_of(phi) == SPV_CLASS_ARITHMETIC)
        phi = without_casts(m, phi->args[0]);
    if (phi->op != SpvOpPhi || phi->block->node != header || phi->count != 4)
        return false;
    uint32_t back = spv_dominates(header, spv_block_of(m, phi->args[1])->node) ? 0 : 2;
    *counter = (struct counter){phi->args[2 - back], without_casts(m, phi->args[back])};
    const struct spv_inst *update = counter->update;
    enum spv_class kind = spv_class_of(update);
    return (tested == phi || tested == update) && update->count == 2 &&
           (kind == SPV_CLASS_ARITHMETIC || kind == SPV_CLASS_BIT) && without_casts(m, update->args[0]) == phi &&
           is_reliable(m, update->args[1], header);
}

// Whether `counted op bound`, which keeps the loop going, turns false whatever values are replaced.
static bool counts_to_an_end(struct spv_module *m, struct loop *loop, SpvOp op, spv_id counted, spv_id bound)
{
    const struct spv_node *header = loop->header;
    struct counter counter;
    if (!find_counter(m, counted, header, &counter) || !depends_only_on(m, bound, is_invariant, header))
        return false;
    uint64_t step;
    bool is_signed =
        op == SpvOpSLessThan || op == SpvOpSLessThanEqual || op == SpvOpSGreaterThan || op == SpvOpSGreaterThanEqual;
    bool adds = counter.update->op == SpvOpIAdd || counter.update->op == SpvOpFAdd;
    if ((op == SpvOpULessThan || op == SpvOpSLessThan) && adds && spv_width(m, counter.update->type) >= 32 &&
        spv_evaluate(m, counter.update->args[1], &step) && step && step <= LARGEST_STEP) {
        loop->first = counter.first;
        loop->bound = bound;
    }

    switch (op) {
    case SpvOpULessThan:
    case SpvOpSLessThan:
    case SpvOpULessThanEqual:
    case SpvOpSLessThanEqual:
    case SpvOpFOrdLessThan:
    case SpvOpFOrdLessThanEqual:
        // A counter that is multiplied stays at zero.
        return (adds || is_reliable(m, counter.first, header)) &&
               shrinks_with_zeros(m, bound, header, is_signed, DEEPEST_BOUND);
    case SpvOpUGreaterThan:
    case SpvOpSGreaterThan:
    case SpvOpSGreaterThanEqual:
        return is_reliable(m, bound, header) && shrinks_with_zeros(m, counter.first, header, is_signed, DEEPEST_BOUND);
    default:
        return is_reliable(m, bound, header) && is_reliable(m, counter.first, header);
    }
}

static bool ends_by_counting(struct spv_module *m, struct loop *loop, spv_id condition, bool stays_if)
{
    const struct spv_inst *test = look_through_copies(m, condition);
    if (test->op == SpvOpLogicalNot) {
        test = look_through_copies(m, test->args[0]);
        stays_if = !stays_if;
    }
    if (stays_if && (test->op == SpvOpFOrdLessThan || test->op == SpvOpFOrdLessThanEqual))
        return counts_to_an_end(m, loop, test->op, test->args[0], test->args[1]);
    SpvOp op = comparison_if(test->op, stays_if);
    return op && (counts_to_an_end(m, loop, op, test->args[0], test->args[1]) ||
                  counts_to_an_end(m, loop, comparison_swapped(op), test->args[1], test->args[0]));
}

// Looks at the branches that every trip passes, and keeps the first. Returns whether one of them is sure to end it.
static bool examine_exits(struct spv_module *m, struct loop *loop, const struct spv_node *latch)
{
    bool is_counted = false;
    for (const struct spv_node *node = latch; node != loop->header->dominator; node = node->dominator) {
        struct spv_inst *branch = spv_terminator(node->block);
        if (node->loop != loop->header || branch->op != SpvOpBranchConditional)
            continue;
        for (uint32_t at = 1; at <= 2; at++) {
            if (!proof_only_leaves_loop(m, node, spv_block_of(m, branch->args[at])->node))
                continue;
            loop->exit = branch;
            loop->exits_if = at == 1;
            is_counted |= ends_by_counting(m, loop, branch->args[0], !loop->exits_if);
        }
    }
    return is_counted;
}

static bool has_unreliable_branch(struct spv_module *m, const struct spv_flow *flow, const struct spv_node *header)
{
    for (uint32_t i = header->order; i < flow->count; i++) {
        const struct spv_inst *branch = spv_terminator(flow->order[i]->block);
        if ((branch->op == SpvOpBranchConditional || branch->op == SpvOpSwitch) &&
            spv_is_in_loop(flow->order[i], header) && !is_reliable(m, branch->args[0], header))
            return true;
    }
    return false;
}

// SPIR-V allows no return in the continue construct of a loop.
static bool may_return_from(struct spv_module *m, const struct spv_node *header)
{
    for (const struct spv_node *outer = header->outer_loop; outer; outer = outer->outer_loop)
        if (spv_dominates(spv_block_of(m, outer->loop_merge->args[1])->node, header))
            return false;
    return true;
}

loop_list find_loops_to_guard(struct guard *g)
{
    struct spv_module *m = g->m;
    loop_list loops = {};
    spv_each_function(function, m) {
        const struct spv_flow *flow = guard_flow(g, function);
        for (uint32_t i = 0; i < flow->count; i++) {
            const struct spv_node *header = flow->order[i], *latch = nullptr;
            array_each(from, &header->predecessors)
                if (header->merge && spv_dominates(header, *from))
                    latch = *from;
            if (!latch)
                continue;
            struct loop loop = {header, spv_terminator(header->dominator->block)};
            loop.may_hang_on_zero = !examine_exits(m, &loop, latch) && has_unreliable_branch(m, flow, header);
            if (loop.exit || may_return_from(m, header))
                spv_push(m, &loops, loop);
        }
    }
    return loops;
}
