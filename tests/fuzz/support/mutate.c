#include "tests/fuzz/support/modules.h"

#include <string.h>

enum {
    HEADER_WORDS = 5,
    BOUND_WORD = 3,
};

size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t room);

struct mutation {
    uint32_t *words;
    size_t count, room;
    uint64_t random;
};

static uint32_t roll(struct mutation *x, size_t sides)
{
    x->random = hash_bytes(&x->random, sizeof(x->random), 0);
    return (uint32_t)(x->random % sides);
}

static uint32_t length_of(const uint32_t *inst)
{
    return *inst >> 16;
}

// One that has this opcode, or with SpvOpNop any. nullptr if there is none before the framing breaks.
static uint32_t *pick(struct mutation *x, SpvOp op)
{
    uint32_t *chosen = nullptr, seen = 0, *end = x->words + x->count;
    for (uint32_t *inst = x->words + HEADER_WORDS; inst < end && length_of(inst) && length_of(inst) <= end - inst;
         inst += length_of(inst))
        if ((op == SpvOpNop || (*inst & 0xFFFF) == op) && !roll(x, ++seen))
            chosen = inst;
    return chosen;
}

// Replaces `removed` words at `at` by `added` unset ones.
static bool splice(struct mutation *x, uint32_t *at, size_t removed, size_t added)
{
    if (x->count - removed + added > x->room)
        return false;
    memmove(at + added, at + removed, (x->count - (size_t)(at - x->words) - removed) * sizeof(*at));
    x->count += added - removed;
    return true;
}

static uint32_t some_word(struct mutation *x, uint32_t old)
{
    static const uint32_t edges[] = {0, 1, 2, 3, 4, 8, 16, 17, 32, 64, 65, 256, 0x10000, 0x7FFFFFFF, 0x80000000, ~0u};
    switch (roll(x, 5)) {
    case 0:
        return edges[roll(x, COUNT_OF(edges))];
    case 1:
        return old + roll(x, 7) - 3;
    case 2:
        return x->words[roll(x, x->count)];
    default:
        return roll(x, (size_t)x->words[BOUND_WORD] + 1);
    }
}

// Often a neighbour, which takes like operands. Always one that has a type and a result if the old one has.
static void change_opcode(struct mutation *x, uint32_t *inst)
{
    const struct spv_op_info *old = spv_op_info(*inst & 0xFFFF);
    for (int tries = 0; old && tries < 32; tries++) {
        const struct spv_op_info *new =
            roll(x, 2) ? &spv_ops[roll(x, spv_op_count)] : spv_op_info(old->opcode + roll(x, 17) - 8);
        if (new && new->has_type == old->has_type && new->has_result == old->has_result &&
            1u + new->has_type + new->has_result + new->required <= length_of(inst)) {
            *inst = (*inst & ~0xFFFFu) | new->opcode;
            return;
        }
    }
}

// Moves the instruction, or copies it under a new id.
static void transplant(struct mutation *x, uint32_t *inst, bool is_copy)
{
    uint32_t kept[64], length = length_of(inst);
    const struct spv_op_info *info = spv_op_info(*inst & 0xFFFF);
    if (!info || length > COUNT_OF(kept) || length < 1u + info->has_type + info->has_result)
        return;
    memcpy(kept, inst, length * sizeof(*inst));
    if (!is_copy)
        splice(x, inst, length, 0);
    else if (info->has_result)
        kept[1 + info->has_type] = x->words[BOUND_WORD]++;
    uint32_t *to = pick(x, SpvOpNop);
    if (to && splice(x, to, 0, length))
        memcpy(to, kept, length * sizeof(*to));
}

static void mutate(struct mutation *x, uint32_t *inst)
{
    uint32_t length = length_of(inst), at = length > 1 ? 1 + roll(x, length - 1) : 0, kind = roll(x, 12);
    if (kind < 4 && at) {
        inst[at] = some_word(x, inst[at]);
    } else if (kind < 6) { // the same operand of a like instruction tends to keep the module valid
        const uint32_t *like = pick(x, *inst & 0xFFFF);
        if (at && at < length_of(like))
            inst[at] = like[at];
    } else if (kind < 8) {
        change_opcode(x, inst);
    } else if (kind == 8) {
        transplant(x, inst, roll(x, 2));
    } else if (kind == 9) {
        splice(x, inst, length, 0);
    } else if (kind == 10 && at) {
        splice(x, inst + length - 1, 1, 0);
        *inst -= 1 << 16;
    } else if (splice(x, inst + length, 0, 1)) {
        inst[length] = some_word(x, inst[length - 1]);
        *inst += 1 << 16;
    }
}

size_t mutate_module(uint8_t *bytes, size_t size, size_t room, unsigned seed)
{
    struct mutation x = {input_words(bytes, size).items, size / sizeof(uint32_t), room / sizeof(uint32_t), seed};
    uint32_t *inst = roll(&x, 16) ? pick(&x, SpvOpNop) : nullptr;
    if (!inst)
        return LLVMFuzzerMutate(bytes, size, room);
    // Names and decorations are many, and matter least.
    if ((*inst & 0xFFFF) <= SpvOpLine || (*inst & 0xFFFF) == SpvOpMemberDecorate)
        inst = pick(&x, SpvOpNop);
    mutate(&x, inst);
    return x.count * sizeof(uint32_t);
}
