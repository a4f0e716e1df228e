#include "spirv/internal.h"

#include <string.h>

enum {
    FEW_MEMBERS = 32, // up to here, a list of annotations is as quick as a map
    NAME = SpvDecorationMax,
    NOTHING = SpvDecorationMax - 1,
};

static bool is_member_decoration(const struct spv_inst *inst)
{
    return inst->op == SpvOpMemberDecorate || inst->op == SpvOpMemberDecorateString ||
           inst->op == SpvOpMemberDecorateIdEXT;
}

static bool is_plain_decoration(const struct spv_inst *inst)
{
    return inst->op == SpvOpDecorate || inst->op == SpvOpDecorateId || inst->op == SpvOpDecorateString;
}

bool spv_is_annotation(const struct spv_inst *inst)
{
    return is_plain_decoration(inst) || is_member_decoration(inst) || spv_is_name(inst);
}

// What an annotation says, and of which member.
static uint64_t make_topic(uint32_t member, uint32_t decoration)
{
    return (uint64_t)member << 32 | decoration;
}

static uint64_t topic_of(const struct spv_inst *inst)
{
    bool of_member = inst->op == SpvOpMemberName || is_member_decoration(inst);
    uint32_t member = of_member ? inst->args[1] : SPV_NO_MEMBER, first = inst->args[1 + of_member];
    if (of_member && member == SPV_NO_MEMBER)
        return make_topic(member, NOTHING);
    if (spv_is_name(inst))
        return make_topic(member, first & 0xFF ? NAME : NOTHING);
    return make_topic(member, first == NAME ? NOTHING : first);
}

void spv_index_annotation(struct spv_module *m, struct spv_inst *inst)
{
    struct spv_id_info *target = spv_id_info(m, inst->args[0]);
    inst->next_annotation = target->annotations;
    target->annotations = inst;

    struct map *topics = map_get(&m->wide_structs, inst->args[0]);
    uint32_t member = (uint32_t)(topic_of(inst) >> 32);
    if (topics) {
        map_put(&m->arena, topics, topic_of(inst), inst);
    } else if (member >= FEW_MEMBERS && member != SPV_NO_MEMBER) {
        map_put(&m->arena, &m->wide_structs, inst->args[0], topics = spv_new(m, struct map, 1));
        for (; inst; inst = inst->next_annotation)
            if (!map_get(topics, topic_of(inst)))
                map_put(&m->arena, topics, topic_of(inst), inst);
    }
}

void spv_unindex_annotation(struct spv_module *m, struct spv_inst *inst)
{
    map_remove(&m->wide_structs, inst->args[0]);
    struct spv_inst **link = &spv_id_info(m, inst->args[0])->annotations;
    while (*link && *link != inst)
        link = &(*link)->next_annotation;
    if (*link)
        *link = inst->next_annotation;
}

static const struct spv_inst *find(const struct spv_module *m, spv_id id, uint32_t member, uint32_t decoration)
{
    const struct spv_inst *inst = spv_annotations(m, id);
    const struct map *topics = inst ? map_get(&m->wide_structs, id) : nullptr;
    if (topics)
        return map_get(topics, make_topic(member, decoration));
    while (inst && topic_of(inst) != make_topic(member, decoration))
        inst = inst->next_annotation;
    return inst;
}

const uint32_t *spv_decoration(const struct spv_module *m, spv_id id, SpvDecoration decoration)
{
    return spv_member_decoration(m, id, SPV_NO_MEMBER, decoration);
}

const uint32_t *spv_member_decoration(const struct spv_module *m, spv_id id, uint32_t member, SpvDecoration decoration)
{
    const struct spv_inst *inst = find(m, id, member, decoration);
    return inst ? inst->args + 2 + (member != SPV_NO_MEMBER) : nullptr;
}

const char *spv_name(const struct spv_module *m, spv_id id)
{
    return spv_member_name(m, id, SPV_NO_MEMBER);
}

const char *spv_member_name(const struct spv_module *m, spv_id id, uint32_t member)
{
    const struct spv_inst *inst = find(m, id, member, NAME);
    return inst ? spv_string(inst, 1 + (member != SPV_NO_MEMBER)) : nullptr;
}

bool spv_is_decorated(const struct spv_module *m, spv_id id)
{
    for (struct spv_inst *inst = spv_annotations(m, id); inst; inst = inst->next_annotation)
        if (!spv_is_name(inst))
            return true;
    return false;
}

void spv_decorate(struct spv_module *m, spv_id id, const uint32_t *words, size_t count)
{
    struct spv_inst *inst = spv_make(m, SpvOpDecorate, 0, 0, SPV_WORDS(id));
    spv_add_args(m, inst, words, count);
    spv_append(m, SPV_ANNOTATIONS, inst);
}

static struct spv_inst *retargeted(struct spv_module *m, const struct spv_inst *decoration, spv_id id, uint32_t member)
{
    struct spv_inst *copy = spv_make(m, decoration->op, 0, 0, SPV_WORDS(id));
    if (member != SPV_NO_MEMBER) {
        copy->op = decoration->op == SpvOpDecorateString ? SpvOpMemberDecorateString : SpvOpMemberDecorate;
        spv_add_args(m, copy, SPV_WORDS(member));
    }
    spv_add_args(m, copy, decoration->args + 1, decoration->count - 1u);
    return copy;
}

void spv_copy_decorations(struct spv_module *m, spv_id from, spv_id to)
{
    for (struct spv_inst *inst = spv_annotations(m, from); inst; inst = inst->next_annotation)
        if (!spv_is_name(inst))
            spv_append(m, SPV_ANNOTATIONS, retargeted(m, inst, to, SPV_NO_MEMBER));
}

// A group may repeat a decoration, which a plain one may not.
static void index_unless_repeated(struct spv_module *m, struct spv_inst *decoration)
{
    const struct spv_inst *other = spv_annotations(m, decoration->args[0]);
    for (int looked_at = 0; other && looked_at < SPV_MAX_DEPTH; other = other->next_annotation, looked_at++)
        if (other->op == decoration->op && other->count == decoration->count &&
            !memcmp(other->args, decoration->args, other->count * sizeof(*other->args)))
            return;
    spv_index_annotation(m, decoration);
}

void spv_index_groups(struct spv_module *m)
{
    uint32_t conferred = 0;
    spv_each(use, &m->sections[SPV_ANNOTATIONS]) {
        m->has_groups |= use->op == SpvOpDecorationGroup;
        bool on_members = use->op == SpvOpGroupMemberDecorate;
        if (use->op != SpvOpGroupDecorate && !on_members)
            continue;
        if (spv_def(m, use->args[0])->op != SpvOpDecorationGroup)
            spv_fail(m, "id %u is not a decoration group", use->args[0]);
        for (uint32_t at = 1; at < use->count; at += 1 + on_members) {
            for (struct spv_inst *inst = spv_annotations(m, use->args[0]); inst; inst = inst->next_annotation) {
                if (++conferred > SPV_MAX_BOUND)
                    spv_fail(m, "decoration groups confer more than %d decorations", SPV_MAX_BOUND);
                uint32_t member = on_members ? spv_arg(use, at + 1) : SPV_NO_MEMBER;
                if (is_plain_decoration(inst))
                    index_unless_repeated(m, retargeted(m, inst, use->args[at], member));
            }
        }
    }
}

void spv_expand_groups(struct spv_module *m)
{
    if (!m->has_groups)
        return;
    m->has_groups = false;
    for (spv_id id = 1; id < m->ids.count; id++) {
        for (struct spv_inst *inst = spv_annotations(m, id), *next; inst; inst = next) {
            next = inst->next_annotation;
            if (!inst->block) {
                spv_unindex_annotation(m, inst);
                spv_append(m, SPV_ANNOTATIONS, inst);
            }
        }
    }
    spv_each(inst, &m->sections[SPV_ANNOTATIONS])
        if (!spv_is_annotation(inst))
            spv_remove(m, inst);
}
