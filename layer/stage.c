#include "layer/stage.h"

#include "layer/chain.h"
#include "layer/heap_mappings.h"
#include "report/shader_rules.h"

#include <spirv/unified1/spirv.h>
#include <string.h>

#define OPAQUE_DESCRIPTORS                                                                                             \
    (VK_PIPELINE_CREATE_2_DESCRIPTOR_BUFFER_BIT_EXT | VK_PIPELINE_CREATE_2_DESCRIPTOR_HEAP_BIT_EXT)

const char beside_unchecked_stage[] = "it runs with an unchecked stage that uses the last 16 bytes of push constants";
static const char in_the_way_of_generated[] = "generated commands may write the last 16 bytes of its push constants";

static uint32_t execution_model(VkShaderStageFlagBits kind)
{
    static const uint32_t by_bit[] = {
        SpvExecutionModelVertex,
        SpvExecutionModelTessellationControl,
        SpvExecutionModelTessellationEvaluation,
        SpvExecutionModelGeometry,
        SpvExecutionModelFragment,
        SpvExecutionModelGLCompute,
        SpvExecutionModelTaskEXT,
        SpvExecutionModelMeshEXT,
        SpvExecutionModelRayGenerationKHR,
        SpvExecutionModelAnyHitKHR,
        SpvExecutionModelClosestHitKHR,
        SpvExecutionModelMissKHR,
        SpvExecutionModelIntersectionKHR,
        SpvExecutionModelCallableKHR,
    };
    for (uint32_t bit = 0; bit < COUNT_OF(by_bit); bit++)
        if (kind == 1u << bit)
            return by_bit[bit];
    return SpvExecutionModelMax;
}

static bool uses_heaps(const struct surroundings *surroundings)
{
    return surroundings->flags & VK_PIPELINE_CREATE_2_DESCRIPTOR_HEAP_BIT_EXT;
}

static uint32_t channel_offset(const struct device *device, const struct surroundings *surroundings)
{
    return push_size(device, uses_heaps(surroundings)) - CHANNEL_WORDS * sizeof(uint32_t);
}

static bool is_robust(const struct device *device, VkPipelineRobustnessBufferBehavior behavior)
{
    return behavior == VK_PIPELINE_ROBUSTNESS_BUFFER_BEHAVIOR_DEVICE_DEFAULT
               ? device->features.robust_buffers
               : behavior != VK_PIPELINE_ROBUSTNESS_BUFFER_BEHAVIOR_DISABLED;
}

// All but the specialization, the bindings and what the settings say of this shader.
static struct target begin_target(const struct device *device, const struct surroundings *surroundings,
                                  const struct stage *stage)
{
    const struct features *features = &device->features;
    const VkPipelineRobustnessCreateInfo *robustness =
        chain_find(stage->chain, VK_STRUCTURE_TYPE_PIPELINE_ROBUSTNESS_CREATE_INFO);
    if (!robustness)
        robustness = chain_find(surroundings->chain, VK_STRUCTURE_TYPE_PIPELINE_ROBUSTNESS_CREATE_INFO);
    bool may_be_protected =
        features->protected_queues && !(surroundings->flags & VK_PIPELINE_CREATE_2_NO_PROTECTED_ACCESS_BIT);

    struct target target = target_default();
    target.entry = stage->entry;
    target.model = execution_model(stage->kind);
    target.checks = device->instance->settings.checks;
    target.loop_limit = device->instance->settings.loop_limit;
    if (features->is_lavapipe)
        target.loop_limit = MIN(target.loop_limit, 65000); // lavapipe silently ends any loop at 65,535 trips
    target.channel_offset = channel_offset(device, surroundings);
    target.binding_mode =
        surroundings->flags & OPAQUE_DESCRIPTORS || features->opaque_sets ? BINDING_OPAQUE : BINDING_SETS;
    target.shadows_hold_addresses = features->shadows_hold_addresses;
    target.is_lavapipe = features->is_lavapipe;
    target.infer_bindings = false;
    target.robust_uniform_buffers = is_robust(device, robustness ? robustness->uniformBuffers : 0);
    target.robust_storage_buffers = is_robust(device, robustness ? robustness->storageBuffers : 0);
    target.robust_cooperative_matrices = features->robust_cooperative_matrices;
    target.null_descriptors = features->null_descriptors;
    target.has_address_table = features->app_uses_addresses;
    target.may_store = features->storing_stages & stage->kind && !may_be_protected;
    target.has_subgroup_votes = features->voting_stages & stage->kind;
    target.skips_triangles = surroundings->flags & VK_PIPELINE_CREATE_2_RAY_TRACING_SKIP_TRIANGLES_BIT_KHR;
    target.skips_boxes = surroundings->flags & VK_PIPELINE_CREATE_2_RAY_TRACING_SKIP_AABBS_BIT_KHR;
    target.max_shared_bytes = features->properties.limits.maxComputeSharedMemorySize;
    if (features->mesh.maxMeshWorkGroupTotalCount) {
        memcpy(target.max_mesh_groups, features->mesh.maxMeshWorkGroupCount, sizeof(target.max_mesh_groups));
        target.max_mesh_groups_total = features->mesh.maxMeshWorkGroupTotalCount;
    }
    if (features->max_record_index)
        target.max_record_index = features->max_record_index;
    return target;
}

static uint64_t hash_string(const char *string, uint64_t seed)
{
    return string ? hash_bytes(string, strlen(string), seed) : seed;
}

// Of whatever can differ between two uses of one module.
static uint64_t hash_target(const struct target *target, const struct surroundings *surroundings,
                            const struct stage *stage)
{
    uint64_t facts[MAX_SETS + 8] = {
        target->model,     target->channel_offset,  target->binding_mode, target->robust_uniform_buffers,
        target->may_store, target->skips_triangles, target->skips_boxes,  target->robust_storage_buffers,
    };
    const struct layout *layout = surroundings->layout;
    for (uint32_t set = 0; set < layout->set_count; set++)
        facts[8 + set] = layout->sets[set] ? layout->sets[set]->hash : 0;
    uint64_t hash = hash_string(surroundings->name, hash_string(stage->entry, hash_bytes(facts, sizeof(facts), 0)));
    for (uint32_t i = 0; i < target->binding_count; i++)
        hash = hash_bytes(&target->bindings[i], offsetof(struct target_binding, count), hash);
    const VkSpecializationInfo *values = stage->specialization;
    for (uint32_t i = 0; values && i < values->mapEntryCount; i++) {
        const VkSpecializationMapEntry *entry = &values->pMapEntries[i];
        hash = hash_bytes(&entry->constantID, sizeof(entry->constantID), hash);
        hash = hash_bytes((const char *)values->pData + entry->offset, entry->size, hash);
    }
    return hash;
}

static bool list_bindings(struct target *target, const struct layout *layout, struct arena *arena)
{
    uint32_t binding_count = 0;
    for (uint32_t set = 0; set < layout->set_count; set++)
        binding_count += layout->sets[set] ? layout->sets[set]->binding_count : 0;
    struct target_binding *bindings = arena_new(arena, struct target_binding, binding_count);
    if (!bindings)
        return false;
    target->bindings = bindings;
    target->binding_count = binding_count;

    for (uint32_t set = 0; set < layout->set_count; set++) {
        for (uint32_t i = 0; layout->sets[set] && i < layout->sets[set]->binding_count; i++) {
            const struct binding *binding = &layout->sets[set]->bindings[i];
            *bindings++ = (struct target_binding){set,
                                                  binding->number,
                                                  binding->count,
                                                  binding->first_entry,
                                                  binding->types,
                                                  binding->is_variable && !binding->inline_bytes,
                                                  binding->type == VK_DESCRIPTOR_TYPE_MUTABLE_EXT,
                                                  binding->type == VK_DESCRIPTOR_TYPE_STORAGE_BUFFER};
        }
    }
    return true;
}

static bool list_spec_values(struct target *target, const VkSpecializationInfo *values, struct arena *arena)
{
    target->spec_count = values ? values->mapEntryCount : 0;
    struct spec_value *spec_values = arena_new(arena, struct spec_value, target->spec_count);
    if (!spec_values)
        return false;
    target->spec_values = spec_values;
    for (uint32_t i = 0; values && i < values->mapEntryCount; i++) {
        const VkSpecializationMapEntry *entry = &values->pMapEntries[i];
        spec_values[i].id = entry->constantID;
        memcpy(&spec_values[i].bits, (const char *)values->pData + entry->offset, MIN(entry->size, sizeof(uint64_t)));
    }
    return true;
}

static const char *provide_for(struct device *device, const struct instrumented *code)
{
    if (code->uses_addresses && !addresses_prepare(device))
        return "no memory was left for the address table";
    if (code->uses_print && !prints_prepare(device))
        return "no memory was left for the printf buffer";
    if (code->uses_scratch && !scratch_prepare(device))
        return "no memory was left for scratch space";
    return nullptr;
}

static void adopt_code(struct module *module, struct instrumented *code, struct variant *variant)
{
    variant->words = code->words;
    variant->word_count = code->word_count;
    code->words = nullptr;
    variant->unchecked = provide_for(module->device, code);
    if (variant->unchecked)
        instrumented_free(code);
    else if (!(variant->shader = shader_register(module->device, code, module)))
        variant->unchecked = "no room was left for the shader's counters";
    if (variant->unchecked) {
        free(variant->words);
        variant->words = nullptr;
        variant->has_failed = true;
    }
}

static void instrument_module(struct module *module, struct target *target, const char *pipeline_name,
                              struct arena *arena, struct variant *variant)
{
    struct reporter *reporter = module->device->instance->reporter;
    const char *name = object_describe(module->device, &module->object, arena).name;
    struct shader_rules rules = {reporter, module->words, module->word_count, module->hash, name, pipeline_name};
    variant->is_excluded = !shader_is_selected(&rules);
    if (variant->is_excluded)
        target->checks = 0;
    shader_apply_suppressions(&rules, target);

    struct instrumented code = {};
    variant->has_failed = !instrument(module->words, module->word_count, target, &code);
    shader_rules_free(&rules);
    variant->reaches_channel = code.reaches_channel;
    variant->accesses = code.accesses;
    if (variant->has_failed) {
        variant->unchecked = "it could not be instrumented";
        reporter_notice(reporter, SEVERITY_WARNING, "unchecked-shader", "shader %016llx runs unchecked: %s",
                        (unsigned long long)module->hash, code.error);
    }
    if (!variant->has_failed && code.words)
        adopt_code(module, &code, variant);
    else
        instrumented_free(&code);
    if (!target->may_store && !variant->unchecked)
        variant->unchecked = "its stage cannot store, so faults are stopped but not reported";
}

// nullptr when memory runs out.
static const struct variant *find_variant(struct device *device, const struct surroundings *surroundings,
                                          const struct stage *stage, const struct heap_use *heap_use)
{
    struct module *module = stage->module;
    struct target target = begin_target(device, surroundings, stage);
    target.bindings = heap_use->addressed.items;
    target.binding_count = heap_use->addressed.count;
    uint64_t hash = hash_target(&target, surroundings, stage);
    os_lock(&module->mutex);
    struct variant *variant = map_get(&module->variants, hash);
    os_unlock(&module->mutex);
    if (variant)
        return variant;

    struct arena arena = {};
    if ((target.binding_mode == BINDING_OPAQUE || list_bindings(&target, surroundings->layout, &arena)) &&
        list_spec_values(&target, stage->specialization, &arena))
        variant = calloc(1, sizeof(*variant));
    if (variant)
        instrument_module(module, &target, surroundings->name, &arena, variant);
    arena_free(&arena);
    if (!variant)
        return nullptr;

    os_lock(&module->mutex);
    struct variant *kept = map_get(&module->variants, hash); // another thread may have been quicker
    if (!kept && map_put(nullptr, &module->variants, hash, variant))
        kept = variant;
    os_unlock(&module->mutex);
    if (kept != variant)
        variant_free(device, variant);
    return kept;
}

static bool layout_reaches_channel(const struct device *device, const struct surroundings *surroundings)
{
    return surroundings->layout->push_end > channel_offset(device, surroundings);
}

bool app_may_use_channel(const struct device *device, const struct surroundings *surroundings)
{
    return uses_heaps(surroundings) || layout_reaches_channel(device, surroundings);
}

// Returns a reason if the stage keeps all the others from being instrumented too.
static const char *prepare_stage(struct device *device, const struct surroundings *surroundings, struct stage *stage)
{
    struct arena arena = {};
    struct heap_use heap_use = {};
    bool mappings_reach = false;
    if (!stage->module)
        stage->refusal = "its SPIR-V is not known";
    else if (execution_model(stage->kind) == SpvExecutionModelMax)
        stage->refusal = "its stage is not supported";
    else if (uses_heaps(surroundings) && !heap_use_find(stage->chain, stage->module, &arena, &heap_use))
        stage->refusal = "it could not be instrumented";
    else if (heap_use.push_end > channel_offset(device, surroundings))
        mappings_reach = true;
    else if (!(stage->variant = find_variant(device, surroundings, stage, &heap_use)))
        stage->refusal = "out of memory";
    arena_free(&arena);
    if (mappings_reach)
        return "a descriptor mapping uses the last 16 bytes of push data";

    const struct variant *variant = stage->variant;
    if (device->features.generated_commands && !surroundings->can_have_twin && variant && variant->reaches_channel)
        return in_the_way_of_generated;
    bool may_reach =
        uses_heaps(surroundings) ? !variant || variant->reaches_channel : layout_reaches_channel(device, surroundings);
    if ((!variant || variant->has_failed) && may_reach)
        return beside_unchecked_stage;
    return nullptr;
}

static void add_shader(struct program *program, const struct layout *layout, const struct instrumented *code)
{
    program->uses_channel |= code->uses_channel;
    program->moves_push |= code->reaches_channel;
    for (uint32_t set = 0; set < layout->set_count; set++) {
        if (code->used_sets >> set & 1) {
            program->used_sets |= 1u << set;
            program->shapes[set] = layout->sets[set] ? layout->sets[set]->shape : (struct shape){0, 1};
        }
    }
}

void stages_prepare(struct device *device, const struct surroundings *surroundings, struct stage *stages,
                    uint32_t count, const char *refusal, struct program *program)
{
    if (device->features.missing)
        refusal = device->features.missing;
    bool may_be_written = device->features.generated_commands && layout_reaches_channel(device, surroundings);
    if (!refusal && may_be_written && !surroundings->can_have_twin)
        refusal = in_the_way_of_generated;
    for (uint32_t i = 0; i < count && !refusal; i++)
        refusal = prepare_stage(device, surroundings, &stages[i]);

    program->uses_heaps |= uses_heaps(surroundings);
    for (struct stage *stage = stages; stage < stages + count; stage++) {
        if (refusal) {
            if (!stage->refusal)
                stage->refusal = stage->variant && stage->variant->has_failed ? stage->variant->unchecked : refusal;
            stage->variant = nullptr;
            program->needs_app_bytes |= app_may_use_channel(device, surroundings);
        } else if (stage->variant && stage->variant->shader) {
            add_shader(program, surroundings->layout, &stage->variant->shader->code);
            program->shuns_generated |= may_be_written || (device->features.generated_commands && program->moves_push);
        }
    }
}

bool stage_code(const struct stage *stage, const uint32_t **words, size_t *size)
{
    bool is_instrumented = stage->variant && stage->variant->words;
    if (!is_instrumented && !(stage->module && stage->module->is_replaced))
        return false;
    *words = is_instrumented ? stage->variant->words : stage->module->words;
    *size = (is_instrumented ? stage->variant->word_count : stage->module->word_count) * sizeof(uint32_t);
    return true;
}

void stage_count(struct device *device, const struct stage *stage)
{
    const struct variant *variant = stage->variant;
    if (variant && variant->is_excluded)
        report_shader_excluded(device->report);
    else if (!variant || variant->unchecked)
        report_shader_unchecked(device->report, variant ? variant->unchecked : stage->refusal);
    else
        report_shader_checked(device->report, &variant->accesses);
}

void program_use_twins(struct program *program)
{
    *program = (struct program){.needs_app_bytes = true, .uses_heaps = program->uses_heaps};
}

void program_add(struct program *program, const struct program *part)
{
    program->uses_channel |= part->uses_channel;
    program->moves_push |= part->moves_push;
    program->needs_app_bytes |= part->needs_app_bytes;
    program->uses_heaps |= part->uses_heaps;
    program->used_sets |= part->used_sets;
    for (uint32_t sets = part->used_sets; sets; sets &= sets - 1)
        program->shapes[__builtin_ctz(sets)] = part->shapes[__builtin_ctz(sets)];
}
