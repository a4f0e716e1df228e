#include "layer/module.h"

#include "report/shader_rules.h"

#include <string.h>

struct module *module_create(struct device *device, const void *code, size_t size, const char *name)
{
    struct module *module = calloc(1, sizeof(*module));
    uint32_t *words = malloc(size + 1);
    if (!module || !words) {
        free(module);
        free(words);
        return nullptr;
    }
    memcpy(words, code, size);
    *module = (struct module){{VK_OBJECT_TYPE_SHADER_MODULE}, device, 1, 0, words, size / sizeof(uint32_t)};
    object_set_name(device, &module->object, name);

    struct reporter *reporter = device->instance->reporter;
    module->hash = shader_hash(words, module->word_count);
    shader_dump(reporter, module->hash, words, module->word_count);
    size_t replacement_count;
    uint32_t *replacement = shader_replacement(reporter, module->hash, &replacement_count);
    if (replacement) {
        free(words);
        module->words = replacement;
        module->word_count = replacement_count;
        module->is_replaced = true;
    }
    return module;
}

struct module *module_retain(struct module *module)
{
    module->references++;
    return module;
}

void module_release(struct module *module)
{
    if (--module->references)
        return;
    array_free(&module->variables);
    free(module->object.name);
    free(module->words);
    free(module);
}

void variant_free(struct device *device, struct variant *variant)
{
    shader_release(device, variant->shader);
    free(variant->words);
    free(variant);
}

void module_close(struct module *module)
{
    if (!module)
        return;
    map_each(entry, &module->variants)
        variant_free(module->device, entry->value);
    map_free(&module->variants);
    module_release(module);
}

HOOK(VkResult, CreateShaderModule, VkDevice handle, const VkShaderModuleCreateInfo *pCreateInfo,
     const VkAllocationCallbacks *pAllocator, VkShaderModule *pShaderModule)
{
    struct device *device = device_of(handle);
    VkResult result = device->next.CreateShaderModule(handle, pCreateInfo, pAllocator, pShaderModule);
    if (result != VK_SUCCESS)
        return result;
    struct module *module = module_create(device, pCreateInfo->pCode, pCreateInfo->codeSize, nullptr);
    if (module) { // else its stages count as unchecked
        module->object.handle = (uint64_t)*pShaderModule;
        if (object_add(device, KIND_MODULE, *pShaderModule, module) != module)
            module_close(module);
    }
    return result;
}

HOOK(void, DestroyShaderModule, VkDevice handle, VkShaderModule shaderModule, const VkAllocationCallbacks *pAllocator)
{
    struct device *device = device_of(handle);
    findings_poll(device);
    module_close(object_remove(device, KIND_MODULE, shaderModule));
    device->next.DestroyShaderModule(handle, shaderModule, pAllocator);
}

static void close_any(void *module)
{
    module_close(module);
}

void modules_free(struct device *device)
{
    handles_free(&device->objects[KIND_MODULE], close_any);
}
