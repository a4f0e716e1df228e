// The statements for descriptors and push constants.
#include "tests/runner/player.h"

#include <string.h>

static const struct descriptor_type {
    const char *name;
    VkDescriptorType type;
    const char *after_bind_feature, *feature;
} descriptor_types[] = {
    {"storage", VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, "StorageBuffer"},
    {"uniform", VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, "UniformBuffer"},
    {"storage-dynamic", VK_DESCRIPTOR_TYPE_STORAGE_BUFFER_DYNAMIC},
    {"uniform-dynamic", VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER_DYNAMIC},
    {"storage-texels", VK_DESCRIPTOR_TYPE_STORAGE_TEXEL_BUFFER, "StorageTexelBuffer"},
    {"uniform-texels", VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER, "UniformTexelBuffer"},
    {"storage-image", VK_DESCRIPTOR_TYPE_STORAGE_IMAGE, "StorageImage"},
    {"sampled-image", VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE, "SampledImage"},
    {"combined", VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, "SampledImage"},
    {"sampler", VK_DESCRIPTOR_TYPE_SAMPLER, "SampledImage"},
    {"scene", VK_DESCRIPTOR_TYPE_ACCELERATION_STRUCTURE_KHR, "AccelerationStructure", "accelerationStructure"},
    {"inline", VK_DESCRIPTOR_TYPE_INLINE_UNIFORM_BLOCK, "InlineUniformBlock", "inlineUniformBlock"},
    {"mutable", VK_DESCRIPTOR_TYPE_MUTABLE_EXT, nullptr, "mutableDescriptorType"},
};

static const struct descriptor_type *parse_type(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(descriptor_types); i++)
        if (!strcmp(descriptor_types[i].name, name))
            return &descriptor_types[i];
    fail("unknown descriptor type \"%s\"", name);
}

static struct set *use_set(struct player *player, int64_t number)
{
    if (number < 0)
        fail("there is no set %d", (int)number);
    if (number >= MIN(MAX_SETS, player->gpu->properties.limits.maxBoundDescriptorSets))
        skip_run(player, "needs more descriptor sets");
    if (number >= player->set_count && player->layout.handle)
        fail("the pipeline layout is already made");
    player->set_count = MAX(player->set_count, number + 1);
    return &player->sets[number];
}

struct slot {
    struct set *set;
    uint32_t number;
    struct binding *binding; // nullptr if it is not declared
};

// [SET.]BINDING
static struct slot parse_slot(struct player *player, const char *word)
{
    const char *dot = strchr(word, '.');
    struct slot slot = {use_set(player, dot ? parse_number(lasting_printf("%.*s", (int)(dot - word), word)) : 0),
                        parse_number(dot ? dot + 1 : word)};
    array_each(binding, &slot.set->bindings)
        if (binding->number == slot.number)
            slot.binding = binding;
    return slot;
}

union item {
    VkDescriptorBufferInfo buffer;
    VkDescriptorImageInfo image;
    VkBufferView texels;
    VkAccelerationStructureKHR scene;
};

// IMAGE, SAMPLER or IMAGE/SAMPLER
static VkDescriptorImageInfo parse_image(struct player *player, VkDescriptorType type, char *word)
{
    VkDescriptorImageInfo info = {.imageLayout = VK_IMAGE_LAYOUT_GENERAL};
    char *slash = strchr(word, '/');
    if (slash)
        *slash = 0;
    if (slash || type == VK_DESCRIPTOR_TYPE_SAMPLER) {
        info.sampler = need_resource(player, slash ? slash + 1 : word, RESOURCE_SAMPLER)->sampler;
    } else if (type == VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER) {
        if (!player->default_sampler)
            player->default_sampler = gpu_sampler(player->gpu, nullptr, VK_FILTER_NEAREST);
        info.sampler = player->default_sampler;
    } else {
        info.sampler = (VkSampler)0xDEAD; // Vulkan ignores it, and so must the layer
    }
    if (type != VK_DESCRIPTOR_TYPE_SAMPLER && strcmp(word, "null") != 0)
        info.imageView = need_resource(player, word, RESOURCE_IMAGE)->image.view;
    return info;
}

static union item parse_item(struct player *player, VkDescriptorType type, char *word)
{
    bool is_null = !strcmp(word, "null");
    if (type <= VK_DESCRIPTOR_TYPE_STORAGE_IMAGE)
        return (union item){.image = parse_image(player, type, word)};
    if (is_null)
        return (union item){.buffer.range = VK_WHOLE_SIZE};
    if (type <= VK_DESCRIPTOR_TYPE_STORAGE_TEXEL_BUFFER)
        return (union item){.texels = need_resource(player, word, RESOURCE_TEXELS)->texels};
    if (type == VK_DESCRIPTOR_TYPE_ACCELERATION_STRUCTURE_KHR)
        return (union item){.scene = need_resource(player, word, RESOURCE_SCENE)->scene.top};
    return (union item){.buffer = parse_range(player, word)};
}

static void apply_write(struct player *player, const struct set *set, const struct pending_write *pending)
{
    if (pending->by_template)
        gpu_write_by_template(player->gpu, set->handle, &player->set_layouts[set - player->sets], &pending->write);
    else
        gpu_write(player->gpu, set->handle, &pending->write);
}

static void add_write(struct player *player, struct set *set, const struct pending_write *pending)
{
    if (pending->write.count && set->handle)
        apply_write(player, set, pending);
    else if (pending->write.count)
        array_push(&lasting, &set->writes, *pending);
}

// One write for each stretch between `_`. Returns how many elements the values cover.
static uint32_t write_values(struct player *player, struct slot slot, VkDescriptorType type,
                             struct statement *statement)
{
    const char *written_type = take_option(statement, "type");
    uint32_t first = take_number(statement, "at", 0);
    struct pending_write pending = {{slot.number, first, 0, written_type ? parse_type(written_type)->type : type},
                                    parse_choice(take_option(statement, "via"), "write template", 0)};
    struct descriptor_write *write = &pending.write;
    if (type == VK_DESCRIPTOR_TYPE_INLINE_UNIFORM_BLOCK) {
        struct data data = parse_values(player, &statement->values);
        write->count = data.bytes.count;
        write->items = data.bytes.items;
        add_write(player, slot.set, &pending);
        return first + write->count;
    }

    ARRAY(uint8_t) items = {};
    array_each(value, &statement->values) {
        char *word = lasting_printf("%s", *value);
        uint32_t repeat = take_repeat(word);
        if (!strcmp(word, "_")) {
            add_write(player, slot.set, &pending);
            write->element += write->count + repeat;
            write->count = 0;
            memset(&items, 0, sizeof items);
            continue;
        }
        union item item = parse_item(player, write->type, word);
        size_t size = descriptor_item_size(write->type);
        for (size_t i = 0; i < repeat * size; i++)
            array_push(&lasting, &items, ((const uint8_t *)&item)[i % size]);
        write->count += repeat;
        write->items = items.items;
    }
    add_write(player, slot.set, &pending);
    return write->element + write->count;
}

static void plan_write(struct player *player, struct statement *statement)
{
    array_each(value, &statement->values)
        if (!strncmp(*value, "null", 4))
            require(player, "nullDescriptor");
}

static void play_write(struct player *player, struct statement *statement)
{
    struct slot slot = parse_slot(player, need_word(statement, "a binding"));
    if (!slot.binding)
        fail("that binding is not declared");
    write_values(player, slot, slot.binding->type, statement);
}

static VkDescriptorBindingFlags take_binding_flags(struct statement *statement)
{
    return take_flag(statement, "partial") * VK_DESCRIPTOR_BINDING_PARTIALLY_BOUND_BIT |
           take_flag(statement, "after-bind") * VK_DESCRIPTOR_BINDING_UPDATE_AFTER_BIND_BIT |
           take_flag(statement, "while-pending") * VK_DESCRIPTOR_BINDING_UPDATE_UNUSED_WHILE_PENDING_BIT;
}

static void plan_binding(struct player *player, struct statement *statement)
{
    VkDescriptorBindingFlags flags = take_binding_flags(statement);
    need_word(statement, "a number");
    const struct descriptor_type *type = parse_type(need_word(statement, "a type"));
    if (type->feature)
        require(player, type->feature);
    if (flags & VK_DESCRIPTOR_BINDING_PARTIALLY_BOUND_BIT)
        require(player, "descriptorBindingPartiallyBound");
    if (flags & VK_DESCRIPTOR_BINDING_UPDATE_UNUSED_WHILE_PENDING_BIT)
        require(player, "descriptorBindingUpdateUnusedWhilePending");
    if (flags & VK_DESCRIPTOR_BINDING_UPDATE_AFTER_BIND_BIT && type->after_bind_feature)
        require(player, lasting_printf("descriptorBinding%sUpdateAfterBind", type->after_bind_feature));
    if (take_option(statement, "variable"))
        require(player, "descriptorBindingVariableDescriptorCount");
    plan_write(player, statement);
}

static void forget_writes(struct slot slot)
{
    uint32_t kept = 0;
    array_each(pending, &slot.set->writes)
        if (pending->write.binding != slot.number)
            slot.set->writes.items[kept++] = *pending;
    slot.set->writes.count = kept;
}

static void play_binding(struct player *player, struct statement *statement)
{
    if (player->layout.handle)
        fail("bindings come before the first command, copy or destroy");
    struct binding binding = {.flags = take_binding_flags(statement)};
    struct slot slot = parse_slot(player, need_word(statement, "a number"));
    const char *immutable = take_option(statement, "immutable"), *variable = take_option(statement, "variable");
    forget_writes(slot);
    binding.number = slot.number;
    binding.type = parse_type(need_word(statement, "a type"))->type;
    uint32_t covered = write_values(player, slot, binding.type, statement);
    binding.count = take_number(statement, "count", MAX(covered, 1));
    if (immutable)
        binding.immutable_sampler = need_resource(player, immutable, RESOURCE_SAMPLER)->sampler;
    if (variable) {
        binding.flags |= VK_DESCRIPTOR_BINDING_VARIABLE_DESCRIPTOR_COUNT_BIT;
        slot.set->variable_count = parse_number(variable);
    }
    if (slot.binding)
        *slot.binding = binding;
    else
        array_push(&lasting, &slot.set->bindings, binding);
}

static void plan_set(struct player *player, struct statement *statement)
{
    if (take_flag(statement, "pushed"))
        require(player, "VK_KHR_push_descriptor");
}

static void play_set(struct player *player, struct statement *statement)
{
    bool is_pushed = take_flag(statement, "pushed"), is_last = take_flag(statement, "last");
    uint32_t last = MIN(MAX_SETS, player->gpu->properties.limits.maxBoundDescriptorSets) - 1;
    use_set(player, is_last ? last : parse_number(need_word(statement, "a number")))->is_pushed = is_pushed;
}

static void allocate_sets(struct player *player)
{
    for (uint32_t i = 0; i < player->set_count; i++) {
        struct set *set = &player->sets[i];
        if (set->is_pushed)
            continue;
        if (!set->pool)
            set->pool = gpu_descriptor_pool(player->gpu, &player->set_layouts[i], 1);
        set->handle = gpu_set(player->gpu, &player->set_layouts[i], set->pool, set->variable_count);
        array_each(pending, &set->writes)
            apply_write(player, set, pending);
        set->writes.count = 0;
    }
    player->set_version++;
}

void create_layout(struct player *player)
{
    if (player->layout.handle)
        return;
    for (uint32_t i = 0; i < player->set_count; i++) {
        const struct set *set = &player->sets[i];
        player->set_layouts[i] = gpu_set_layout(player->gpu, set->bindings.items, set->bindings.count,
                                                set->is_pushed * VK_DESCRIPTOR_SET_LAYOUT_CREATE_PUSH_DESCRIPTOR_BIT);
    }
    if (player->push_size > player->gpu->properties.limits.maxPushConstantsSize)
        skip_run(player, "needs more push constants");
    player->layout = gpu_layout(player->gpu, player->set_layouts, player->set_count, player->push_size);
    allocate_sets(player);
}

static void play_new_sets(struct player *player, struct statement *statement)
{
    bool resets = take_flag(statement, "reset");
    create_layout(player);
    for (struct set *set = player->sets; set < player->sets + player->set_count; set++) {
        if (resets && set->pool)
            VK_OK(vkResetDescriptorPool(player->gpu->device, set->pool, 0));
        else
            set->pool = VK_NULL_HANDLE;
    }
    allocate_sets(player);
}

static void play_copy(struct player *player, struct statement *statement)
{
    struct slot from = parse_slot(player, need_word(statement, "a source binding"));
    struct slot to = parse_slot(player, need_word(statement, "a destination binding"));
    create_layout(player);
    VkCopyDescriptorSet copy = {VK_STRUCTURE_TYPE_COPY_DESCRIPTOR_SET,
                                .srcSet = from.set->handle,
                                .srcBinding = from.number,
                                .srcArrayElement = take_number(statement, "from", 0),
                                .dstSet = to.set->handle,
                                .dstBinding = to.number,
                                .dstArrayElement = take_number(statement, "at", 0),
                                .descriptorCount = take_number(statement, "count", 1)};
    vkUpdateDescriptorSets(player->gpu->device, 0, nullptr, 1, &copy);
}

static void play_dynamic_offsets(struct player *player, struct statement *statement)
{
    player->dynamic_offsets = parse_values(player, &statement->values);
    player->set_version++;
}

static void play_push_size(struct player *player, struct statement *statement)
{
    player->push_size = take_flag(statement, "max") ? player->gpu->properties.limits.maxPushConstantsSize
                                                    : parse_number(need_word(statement, "a size"));
}

static struct push take_push(struct player *player, struct statement *statement)
{
    return (struct push){take_number(statement, "at", 0), parse_values(player, &statement->values)};
}

static void plan_push(struct player *player, struct statement *statement)
{
    struct push push = take_push(player, statement);
    player->push_size = MAX(player->push_size, push.offset + push.data.bytes.count);
}

static void play_push(struct player *player, struct statement *statement)
{
    struct push push = take_push(player, statement);
    array_push(&lasting, &player->pushes, push);
}

static uint32_t count_dynamic_descriptors(const struct set *set)
{
    uint32_t count = 0;
    array_each(binding, &set->bindings)
        if (binding->type == VK_DESCRIPTOR_TYPE_STORAGE_BUFFER_DYNAMIC ||
            binding->type == VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER_DYNAMIC)
            count += binding->count;
    return count;
}

// One call for the sets before a pushed one, and one for those after.
static void bind_sets(struct player *player, VkPipelineBindPoint bind_point)
{
    const uint32_t *offsets = (const uint32_t *)player->dynamic_offsets.bytes.items;
    uint32_t offsets_used = 0;
    for (uint32_t first = 0, count; first < player->set_count; first += count + 1) {
        VkDescriptorSet handles[MAX_SETS];
        uint32_t offset_count = 0;
        for (count = 0; first + count < player->set_count && !player->sets[first + count].is_pushed; count++) {
            handles[count] = player->sets[first + count].handle;
            offset_count += count_dynamic_descriptors(&player->sets[first + count]);
        }
        if (offsets_used + offset_count > player->dynamic_offsets.bytes.count / 4)
            fail("there are too few dynamic_offsets");
        if (count)
            vkCmdBindDescriptorSets(player->recording->commands, bind_point, player->layout.handle, first, count,
                                    handles, offset_count, offset_count ? offsets + offsets_used : nullptr);
        offsets_used += offset_count;
    }
}

void bind_descriptors(struct player *player, VkPipelineBindPoint bind_point, uint32_t slot)
{
    struct recording *recording = player->recording;
    if (recording->set_versions[slot] != player->set_version)
        bind_sets(player, bind_point);
    recording->set_versions[slot] = player->set_version;
    for (uint32_t i = 0; i < player->set_count; i++) {
        const struct set *set = &player->sets[i];
        while (set->is_pushed && recording->pushed_writes[slot] < set->writes.count)
            gpu_push_descriptors(player->gpu, recording->commands, bind_point, player->layout.handle, i,
                                 &set->writes.items[recording->pushed_writes[slot]++].write);
    }
    while (recording->pushes < player->pushes.count) {
        const struct push *push = &player->pushes.items[recording->pushes++];
        vkCmdPushConstants(recording->commands, player->layout.handle, player->layout.push.stageFlags, push->offset,
                           push->data.bytes.count, push->data.bytes.items);
    }
}

const struct verb descriptor_verbs[] = {
    {"binding", plan_binding, play_binding},
    {"set", plan_set, play_set},
    {"write", plan_write, play_write},
    {"copy", nullptr, play_copy},
    {"new_sets", nullptr, play_new_sets},
    {"dynamic_offsets", nullptr, play_dynamic_offsets},
    {"push_size", nullptr, play_push_size},
    {"push", plan_push, play_push},
    {},
};
