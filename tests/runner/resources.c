// Values, and the statements that make, change and destroy resources.
#include "tests/runner/player.h"

#include <string.h>

struct resource *add_resource(struct player *player, const char *name, enum resource_kind kind)
{
    struct resource *resource = lasting_new(struct resource, 1);
    *resource = (struct resource){name, kind};
    array_push(&lasting, &player->resources, resource);
    return resource;
}

struct resource *find_resource(const struct player *player, const char *name)
{
    for (uint32_t i = player->resources.count; i--;)
        if (!strcmp(player->resources.items[i]->name, name))
            return player->resources.items[i];
    fail("there is no resource \"%s\"", name);
}

struct resource *need_resource(const struct player *player, const char *name, enum resource_kind kind)
{
    static const char *const kinds[] = {"a buffer", "an image", "a sampler", "a texel view", "a scene"};
    struct resource *resource = find_resource(player, name);
    if (resource->kind != kind)
        fail("\"%s\" is not %s", name, kinds[kind]);
    return resource;
}

// Cuts "+N" or "-N" off a name.
static int64_t take_offset(char *word)
{
    char *sign = strpbrk(word, "+-");
    int64_t offset = sign ? parse_number(sign) : 0;
    if (sign)
        *sign = 0;
    return offset;
}

static int64_t take_suffix(char *word, char separator, int64_t fallback)
{
    char *at = strchr(word, separator);
    if (!at)
        return fallback;
    *at = 0;
    return parse_number(at + 1);
}

uint32_t take_repeat(char *word)
{
    return take_suffix(word, '*', 1);
}

VkDescriptorBufferInfo parse_range(const struct player *player, const char *word)
{
    char *name = lasting_printf("%s", word);
    VkDeviceSize size = take_suffix(name, ':', (int64_t)VK_WHOLE_SIZE), offset = take_offset(name);
    return (VkDescriptorBufferInfo){need_resource(player, name, RESOURCE_BUFFER)->buffer.handle, offset, size};
}

VkDeviceAddress parse_address(const struct player *player, const char *word)
{
    char *name = lasting_printf("%s", word);
    int64_t offset = take_offset(name);
    const struct resource *resource = find_resource(player, name);
    return (resource->kind == RESOURCE_SCENE ? resource->scene.top_address : resource->buffer.address) + offset;
}

static void append(struct data *data, uint64_t bits, uint32_t width, bool is_any)
{
    for (uint32_t i = 0; i < width; i++) {
        array_push(&lasting, &data->bytes, (uint8_t)(bits >> 8 * i));
        array_push(&lasting, &data->is_any, is_any);
    }
}

static uint64_t float_bits(const char *word, uint32_t width)
{
    char *end;
    union {
        double wide;
        float narrow;
        uint64_t bits;
    } number = {strtod(word, &end)};
    if (*end || width < 4)
        fail("\"%s\" is not a number of %u bytes", word, width);
    if (width == 4)
        number.narrow = (float)number.wide;
    return number.bits;
}

static void append_value(const struct player *player, struct data *data, const char *word, uint32_t width)
{
    const char *dots = strstr(word, "..");
    if (*word == '&') {
        VkDeviceAddress address =
            player->gpu->device ? parse_address(player, word + 1) : 0; // a plan needs only its size
        array_push(&lasting, &data->addresses, address);
        append(data, address, sizeof(address), false);
    } else if (dots) {
        int64_t last = parse_number(dots + 2);
        for (int64_t i = parse_number(lasting_printf("%.*s", (int)(dots - word), word)); i <= last; i++)
            append(data, i, width, false);
    } else if (strpbrk(word, ".n")) { // 1.5, inf, nan
        append(data, float_bits(word, width), width, false);
    } else {
        append(data, *word == '_' ? 0 : parse_number(word), width, *word == '_');
    }
}

struct data parse_values(const struct player *player, const struct names *values)
{
    struct data data = {};
    uint32_t width = 4;
    array_each(value, values) {
        char *word = lasting_printf("%s", *value);
        if (*word == 'u') {
            width = 1u << parse_choice(word, "u8 u16 u32 u64", 0);
            continue;
        }
        for (uint32_t repeat = take_repeat(word); repeat--;)
            append_value(player, &data, word, width);
    }
    return data;
}

static void fill(uint8_t *bytes, size_t size, const struct data *data)
{
    if (data->bytes.count > size)
        fail("%u bytes of values do not fit in %zu", data->bytes.count, size);
    for (size_t i = 0; i < size && data->bytes.count; i++)
        bytes[i] = data->bytes.items[i % data->bytes.count];
}

static void store(struct player *player, struct resource *resource, size_t offset, size_t size, const struct data *data)
{
    if (!resource->is_readable || offset + size > resource->buffer.size)
        fail("the values lie outside the memory of \"%s\"", resource->name);
    fill(resource->buffer.bytes + offset, size, data);
    array_each(address, &data->addresses)
        array_push(&lasting, &player->stored_addresses, *address);
}

static void plan_buffer(struct player *player, struct statement *statement)
{
    if (take_flag(statement, "sparse"))
        require(player, "sparseBinding sparseResidencyBuffer");
}

static void play_buffer(struct player *player, struct statement *statement)
{
    struct data data = parse_values(player, &statement->values);
    struct buffer_options options = {.sparse = take_flag(statement, "sparse")};
    const char *name = need_word(statement, "a name"), *size = take_word(statement);
    const char *inside = take_option(statement, "inside"), *debug_name = take_option(statement, "name");
    options.name = debug_name ? debug_name : name;
    options.size = size ? parse_number(size) : data.bytes.count;
    if (!options.size)
        fail("a buffer needs a size or values");
    if (inside) {
        char *outer = lasting_printf("%s", inside);
        options.offset = take_offset(outer);
        options.inside = &need_resource(player, outer, RESOURCE_BUFFER)->buffer;
    }
    struct resource *resource = add_resource(player, name, RESOURCE_BUFFER);
    resource->buffer = strcmp(statement->verb, "memory") ? gpu_buffer_with(player->gpu, &options)
                                                         : gpu_memory(player->gpu, options.size);
    resource->is_readable = !options.sparse;
    if (data.bytes.count)
        store(player, resource, 0, options.size, &data);
}

static void play_store(struct player *player, struct statement *statement)
{
    struct data data = parse_values(player, &statement->values);
    struct resource *resource = need_resource(player, need_word(statement, "a buffer"), RESOURCE_BUFFER);
    store(player, resource, take_number(statement, "at", 0), data.bytes.count, &data);
}

static void play_image(struct player *player, struct statement *statement)
{
    struct data data = parse_values(player, &statement->values);
    struct image_options options = {need_word(statement, "a name"), take_option(statement, "format")};
    uint32_t *extent[] = {&options.width, &options.height, &options.depth};
    options.view_type = parse_choice(take_option(statement, "view"), "1d 2d 3d cube 1d-array 2d-array cube-array",
                                     VK_IMAGE_VIEW_TYPE_2D);
    options.layers = take_number(statement, "layers", options.view_type == VK_IMAGE_VIEW_TYPE_CUBE ? 6 : 1);
    options.levels = take_number(statement, "levels", 1);
    options.samples = take_number(statement, "samples", 1);
    size_t size = (size_t)find_format(options.format)->texel_size * options.layers;
    for (size_t i = 0; i < COUNT_OF(extent); i++) {
        const char *word = take_word(statement);
        size *= *extent[i] = word ? parse_number(word) : 1;
    }
    if (data.bytes.count) {
        uint8_t *texels = lasting_new(uint8_t, size);
        fill(texels, size, &data);
        options.texels = texels;
    }
    struct resource *resource = add_resource(player, options.name, RESOURCE_IMAGE);
    resource->image = gpu_image(player->gpu, &options);
    resource->is_readable = options.samples == 1;
}

static void play_sampler(struct player *player, struct statement *statement)
{
    VkFilter filter = take_flag(statement, "linear") ? VK_FILTER_LINEAR : VK_FILTER_NEAREST;
    const char *name = need_word(statement, "a name");
    add_resource(player, name, RESOURCE_SAMPLER)->sampler = gpu_sampler(player->gpu, name, filter);
}

static void play_texels(struct player *player, struct statement *statement)
{
    const char *name = need_word(statement, "a name"), *format = take_option(statement, "format");
    VkDescriptorBufferInfo range = parse_range(player, need_word(statement, "a buffer"));
    add_resource(player, name, RESOURCE_TEXELS)->texels =
        gpu_texel_view(player->gpu, name, range, find_format(format ? format : "r32ui")->format);
}

static void plan_scene(struct player *player, struct statement *)
{
    require(player, "accelerationStructure");
}

static void play_scene(struct player *player, struct statement *statement)
{
    struct scene_options options = {.box = take_flag(statement, "box"), .unbuilt = take_flag(statement, "unbuilt")};
    options.name = need_word(statement, "a name");
    add_resource(player, options.name, RESOURCE_SCENE)->scene = gpu_scene(player->gpu, &options);
}

static void free_memory(struct player *player, VkDeviceMemory memory)
{
    array_each(resource, &player->resources)
        if ((*resource)->buffer.memory == memory || (*resource)->image.memory == memory)
            (*resource)->is_readable = false;
    gpu_destroy(player->gpu, memory);
}

static void play_destroy(struct player *player, struct statement *statement)
{
    struct resource *resource = find_resource(player, need_word(statement, "a resource"));
    bool is_image = resource->kind == RESOURCE_IMAGE;
    void *handles[] = {resource->buffer.handle, resource->image.handle, resource->sampler, resource->texels,
                       resource->scene.top};
    if (player->set_count)
        create_layout(player); // the descriptors declared so far are written while it lives
    if (take_flag(statement, "memory")) {
        free_memory(player, is_image ? resource->image.memory : resource->buffer.memory);
    } else if (is_image && take_flag(statement, "view")) {
        gpu_destroy(player->gpu, resource->image.view);
    } else {
        gpu_destroy(player->gpu, handles[resource->kind]);
        resource->is_readable &= !is_image; // a buffer's memory is still mapped
    }
}

const struct verb resource_verbs[] = {
    {"buffer", plan_buffer, play_buffer}, {"memory", nullptr, play_buffer},   {"store", nullptr, play_store},
    {"image", nullptr, play_image},       {"sampler", nullptr, play_sampler}, {"texels", nullptr, play_texels},
    {"scene", plan_scene, play_scene},    {"destroy", nullptr, play_destroy}, {},
};
