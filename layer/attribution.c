#include "layer/attribution.h"

#include "layer/descriptor_sets.h"
#include "layer/pipeline.h"

#include <string.h>

void name_command(struct attribution *attribution, uint32_t recording_id, uint32_t number)
{
    struct device *device = attribution->device;
    struct finding *finding = &attribution->common;
    const struct recording *recording = object_find(device, KIND_RECORDING, recording_id);
    if (!recording || number >= recording->commands.count)
        return;
    const struct command *command = &recording->commands.items[number];
    attribution->bindings = command->bindings;
    attribution->ticket = work_locate(device, recording, command->label, attribution->arena, finding);
    finding->command.name = command->name;
    if (command->index != NO_INDEX)
        finding->command.index = NUMBER(command->index);
    if (recording->owner) {
        finding->command.command_buffer = object_describe(device, recording->owner, attribution->arena);
        finding->command.buffer = finding->command.command_buffer.name;
    }
}

// Or the shader object.
static const struct pipeline *find_pipeline(const struct attribution *attribution)
{
    const struct bindings *bindings = attribution->bindings;
    for (uint32_t i = 0; bindings && bindings->shader_objects && i < OBJECT_STAGES; i++) {
        const struct pipeline *object =
            object_find(attribution->device, KIND_SHADER_OBJECT, bindings->shader_objects[i]);
        if (object && object->stages.count && object->stages.items[0].shader == attribution->shader)
            return object;
    }
    return bindings ? object_find(attribution->device, KIND_PIPELINE, bindings->pipeline) : nullptr;
}

// Equal stages share one shader, so the name comes from the module that this pipeline was made from.
static void name_shader(struct attribution *attribution)
{
    struct device *device = attribution->device;
    struct finding *finding = &attribution->common;
    const struct module *module = attribution->shader->module;
    const struct pipeline *pipeline = find_pipeline(attribution);
    if (pipeline) {
        finding->command.pipeline = object_describe(device, &pipeline->object, attribution->arena);
        array_each(stage, &pipeline->stages)
            if (stage->shader == attribution->shader)
                module = stage->module;
    }
    const char *name = object_describe(device, &module->object, attribution->arena).name;
    finding->shader.name = name ? name : finding->command.pipeline.name;
    finding->shader.hash = module->hash;
    finding->shader.words = attribution->shader->module->words; // these last, as the shader is pinned
    finding->shader.word_count = attribution->shader->module->word_count;
}

bool attribute_command(struct attribution *attribution, uint32_t counter, uint32_t recording_id, uint32_t command)
{
    *attribution =
        (struct attribution){attribution->device, attribution->arena, shader_pin(attribution->device, counter)};
    if (!attribution->shader)
        return false;
    name_command(attribution, recording_id, command);
    name_shader(attribution);
    return true;
}

static void describe_pushed(const struct attribution *attribution, uint32_t binding, uint32_t element,
                            struct bound_descriptor *found)
{
    const struct pushed_set *set = attribution->bindings->pushed;
    uint32_t entry = locate_descriptor(set->layout, 0, binding, element, found);
    if (!entry)
        return;
    const struct pushed_descriptor *pushed = &set->entries[entry];
    const struct resource *resource = object_find(attribution->device, pushed->kind, pushed->handle);
    found->limit = pushed->limit;
    found->tag = pushed->tag;
    if (resource)
        found->object = resource_describe(attribution->device, resource, attribution->arena);
}

static bool find_descriptor(void *context, uint32_t set, uint32_t binding, uint32_t element,
                            struct bound_descriptor *found)
{
    const struct attribution *attribution = context;
    const struct bindings *bindings = attribution->bindings;
    if (!bindings || set >= bindings->set_count)
        return false;
    if (!bindings->pushed || bindings->pushed->index != set)
        return descriptor_set_describe(attribution->device, bindings->sets[set], binding, element, attribution->arena,
                                       found);
    describe_pushed(attribution, binding, element, found);
    return true;
}

static bool find_buffer(void *context, uint64_t address, struct nearby_buffer *found)
{
    const struct attribution *attribution = context;
    return addresses_find(attribution->device, address, attribution->arena, found);
}

struct fault recorded_fault(const struct attribution *attribution, uint32_t counter, const uint32_t *invocation,
                            const uint32_t *values)
{
    struct fault fault = {counter - attribution->shader->first_counter};
    memcpy(fault.invocation, invocation, sizeof(fault.invocation));
    if (values)
        memcpy(fault.values, values, sizeof(fault.values));
    return fault;
}

bool attribute_fault(struct attribution *attribution, const struct fault *fault, struct finding *finding)
{
    struct fault_context context = {attribution, find_descriptor, find_buffer,
                                    attribution->bindings && attribution->bindings->shader_objects};
    *finding = attribution->common;
    return fault_describe(&attribution->shader->code, fault, &context, attribution->arena, finding);
}
