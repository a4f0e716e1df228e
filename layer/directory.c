#include "layer/directory.h"

#include "layer/module.h"

#include <string.h>

enum {
    MOST_SLOT_BITS = 16,
};

static_assert(ROOT_BYTES / sizeof(uint32_t) - 1 <= BUCKET_OFFSET(UINT32_MAX));

static uint32_t size_class(uint32_t count)
{
    uint32_t index = 0;
    while ((uint64_t)1 << index < count)
        index++;
    return index;
}

static uint32_t allocate_words(struct device *device, uint32_t count)
{
    struct directory *directory = &device->directory;
    uint32_t index = size_class(count);
    if (index >= COUNT_OF(directory->freed))
        return 0;
    uint32_t offset = retired_take(&directory->freed[index], work_running(device));
    if (!offset) {
        offset = ROOT_HEAP + directory->heap_used;
        if (offset + (1u << index) > device->root.size / sizeof(uint32_t))
            return 0;
        directory->heap_used += 1u << index;
    }
    memset(device->root.words + offset, 0, count * sizeof(uint32_t));
    return offset;
}

static void free_words(struct device *device, uint32_t offset, uint32_t count)
{
    retired_add(&device->directory.freed[size_class(count)], offset, work_running(device));
}

static uint32_t *slot_of(const struct device *device, const struct shader *shader, uint32_t bucket)
{
    return device->root.words + BUCKET_OFFSET(bucket) +
           BUCKET_SLOT(bucket, (uint32_t)shader->code.key, (uint32_t)(shader->code.key >> 32));
}

static bool collide(const struct device *device, const struct shader *shaders, uint32_t bucket)
{
    for (const struct shader *a = shaders; a; a = a->next)
        for (const struct shader *b = a->next; b; b = b->next)
            if (slot_of(device, a, bucket) == slot_of(device, b, bucket))
                return true;
    return false;
}

static uint32_t build_bucket(struct device *device, const struct shader *shaders)
{
    for (uint32_t bits = 1, offset; bits <= MOST_SLOT_BITS && (offset = allocate_words(device, 1u << bits)); bits++) {
        for (uint32_t variety = 0; variety < BUCKET_VARIETIES; variety++) {
            uint32_t bucket = BUCKET(offset, variety, bits);
            if (collide(device, shaders, bucket))
                continue;
            for (const struct shader *shader = shaders; shader; shader = shader->next)
                *slot_of(device, shader, bucket) = shader->first_counter;
            return bucket;
        }
        free_words(device, offset, 1u << bits);
    }
    return 0;
}

// `shaders` are those of one bucket, with the new one first. Running work may be reading the old bucket.
static bool publish(struct device *device, const struct shader *shaders)
{
    uint32_t index = (uint32_t)shaders->code.key % DIRECTORY_SIZE, old = device->directory.words[index];
    if (old && !collide(device, shaders, old)) {
        shared_publish(slot_of(device, shaders, old), shaders->first_counter);
        return true;
    }
    uint32_t rebuilt = build_bucket(device, shaders);
    if (!rebuilt)
        return false;
    shared_publish(device->root.words + ROOT_DIRECTORY + index, device->directory.words[index] = rebuilt);
    if (old)
        free_words(device, BUCKET_OFFSET(old), 1u << (32 - BUCKET_SHIFT(old)));
    return true;
}

static struct shader **bucket_of(struct directory *directory, uint64_t key)
{
    return &directory->buckets[(uint32_t)key % DIRECTORY_SIZE];
}

static struct shader *add_shader(struct device *device, const struct instrumented *code, struct module *module)
{
    struct shader **bucket = bucket_of(&device->directory, code->key), *shader = malloc(sizeof(*shader));
    if (!shader)
        return nullptr;
    *shader = (struct shader){*code, module, allocate_words(device, code->counter_count), .next = *bucket};
    if (shader->first_counter && publish(device, shader)) {
        module_retain(module);
        return *bucket = shader;
    }
    if (shader->first_counter)
        free_words(device, shader->first_counter, code->counter_count);
    free(shader);
    return nullptr;
}

struct shader *shader_register(struct device *device, struct instrumented *code, struct module *module)
{
    os_lock(&device->directory.mutex);
    struct shader *shader = *bucket_of(&device->directory, code->key);
    while (shader && shader->code.key != code->key)
        shader = shader->next;
    bool is_new = !shader && (shader = add_shader(device, code, module));
    if (shader)
        shader->references++;
    os_unlock(&device->directory.mutex);
    if (!is_new)
        instrumented_free(code);
    return shader;
}

struct shader *shader_retain(struct shader *shader)
{
    shader->references++;
    return shader;
}

static void destroy_shader(struct shader *shader)
{
    instrumented_free(&shader->code);
    module_release(shader->module);
    free(shader);
}

void shader_release(struct device *device, struct shader *shader)
{
    if (!shader)
        return;
    for (unsigned count = shader->references; count > 1;)
        if (atomic_compare_exchange_weak(&shader->references, &count, count - 1))
            return;
    os_lock(&device->directory.mutex);
    bool is_unused = --shader->references == 0 && !shader->is_pinned;
    if (is_unused) {
        struct shader **link = bucket_of(&device->directory, shader->code.key);
        while (*link != shader)
            link = &(*link)->next;
        *link = shader->next;
        free_words(device, shader->first_counter, shader->code.counter_count);
    }
    os_unlock(&device->directory.mutex);
    if (is_unused)
        destroy_shader(shader);
}

static bool owns(const struct shader *shader, uint32_t counter)
{
    return shader && counter - shader->first_counter < shader->code.counter_count;
}

struct shader *shader_pin(struct device *device, uint32_t counter)
{
    struct directory *directory = &device->directory;
    os_lock(&directory->mutex);
    struct shader *found = owns(directory->last_found, counter) ? directory->last_found : nullptr;
    for (uint32_t i = 0; !found && i < DIRECTORY_SIZE; i++)
        for (found = directory->buckets[i]; found && !owns(found, counter);)
            found = found->next;
    if (found) {
        found->is_pinned = true;
        directory->last_found = found;
    }
    os_unlock(&directory->mutex);
    return found;
}

uint32_t directory_reserve(struct device *device, uint32_t count)
{
    os_lock(&device->directory.mutex);
    uint32_t offset = allocate_words(device, count);
    os_unlock(&device->directory.mutex);
    return offset;
}

void shaders_free(struct device *device)
{
    struct directory *directory = &device->directory;
    for (uint32_t i = 0; directory->heap_used && i < DIRECTORY_SIZE; i++) {
        for (struct shader *shader = directory->buckets[i], *next; shader; shader = next) {
            next = shader->next;
            destroy_shader(shader);
        }
    }
    for (uint32_t i = 0; i < COUNT_OF(directory->freed); i++)
        retired_free(&directory->freed[i]);
}
