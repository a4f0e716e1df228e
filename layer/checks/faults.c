// Puts the records of jobs into words.
#include "layer/attribution.h"
#include "layer/checks/jobs.h"

#include <inttypes.h>
#include <string.h>

// In these texts $v is the value, $l the limit, $d the detail, $e the element, $b the buffer, $a the value as an
// address, $f and $g the value and detail as floats; $C is the command, $S its struct or else the command, and $R the
// rule of its site.
struct wording {
    enum check check;
    const char *field, *vuid, *message;
};

#define GRID_AXIS(field, vuid, limit) {CHECK_INDIRECT, field, "$S-" vuid, field " is $v, above " limit " of $l"}
#define MESH_GRID(stage, x, y, z, total)                                                                               \
    GRID_AXIS("groupCountX", "TaskEXT-" x, "max" stage "WorkGroupCount[0]"),                                           \
        GRID_AXIS("groupCountY", "TaskEXT-" y, "max" stage "WorkGroupCount[1]"),                                       \
        GRID_AXIS("groupCountZ", "TaskEXT-" z, "max" stage "WorkGroupCount[2]"),                                       \
        GRID_AXIS("groupCountX * groupCountY * groupCountZ", "TaskEXT-" total, "max" stage "WorkGroupTotalCount")
#define DIVISOR(vuid)                                                                                                  \
    {CHECK_INDIRECT, "firstInstance", "$S-" vuid,                                                                      \
     "firstInstance is $v, but must be 0 with a vertex divisor, as the device lacks "                                  \
     "supportsNonZeroFirstInstance"}
#define FETCH(field, what)                                                                                             \
    {CHECK_VERTEX_FETCH, field, "$C-None-02721",                                                                       \
     what " $v is fetched from $b, which is bound to binding $d with room for $l"}
#define REFERENCE(vuid, what)                                                                                          \
    {CHECK_BUILD_INPUT, "accelerationStructureReference", "$C-" vuid, "instance $e refers to $a, " what}
#define BOX(axis, vuid)                                                                                                \
    {CHECK_BUILD_INPUT, "min" axis, "VkAabbPositionsKHR-min" axis "-" vuid,                                            \
     "box $e has min" axis " $f above max" axis " $g"}
#define MISALIGNED(field, vuid, value)                                                                                 \
    {CHECK_INDIRECT, field, "$S-" field "-" vuid, field " is " value ", not a multiple of 4"}
#define NOWHERE(field) {CHECK_INDIRECT, field, "$S-" field "-parameter", field " is $a, which is in no live buffer"}
#define OVERRUN(field, vuid)                                                                                           \
    {CHECK_INDIRECT, "size", "$S-" field "-" vuid, "size is $v, but the buffer at " field " has $l bytes left"}
#define PITCH(field, vuid, extent)                                                                                     \
    {CHECK_INDIRECT, field, "$S-" field "-" vuid, field " is $v, below the region's " extent " of $l"}
#define REGION(vuid, extent)                                                                                           \
    {CHECK_INDIRECT, "imageExtent." extent, "$S-" vuid, "the region ends at $v, past the image's " extent " of $l"}

static const struct wording wordings[FAULT_KINDS] = {
    [FAULT_DISPATCH_GRID] = GRID_AXIS("x", "x-00417", "maxComputeWorkGroupCount[0]"),
    GRID_AXIS("y", "y-00418", "maxComputeWorkGroupCount[1]"),
    GRID_AXIS("z", "z-00419", "maxComputeWorkGroupCount[2]"),
    [FAULT_TASK_GRID] = MESH_GRID("Task", "07322", "07323", "07324", "07325"),
    [FAULT_MESH_GRID] = MESH_GRID("Mesh", "07326", "07327", "07328", "07329"),
    [FAULT_TRACE_GRID] = GRID_AXIS("width", "width-03638", "the device's limit"),
    GRID_AXIS("height", "height-03639", "the device's limit"),
    GRID_AXIS("depth", "depth-03640", "the device's limit"),
    GRID_AXIS("width * height * depth", "width-03641", "maxRayDispatchInvocationCount"),
    [FAULT_COUNT_LIMIT] = {CHECK_INDIRECT, "drawCount", "$C-countBuffer-02717",
                           "the count is $v, above maxDrawIndirectCount of $l"},
    [FAULT_COUNT_PAST_BUFFER] = {CHECK_INDIRECT, "drawCount", "$C-$R", "the count is $v, but $b has room for $l"},
    [FAULT_FIRST_INSTANCE] = {CHECK_INDIRECT, "firstInstance", "$S-firstInstance-00501",
                              "firstInstance is $v, but must be 0 without the drawIndirectFirstInstance feature"},
    [FAULT_INDEXED_FIRST_INSTANCE] =
        {CHECK_INDIRECT, "firstInstance", "$S-firstInstance-00554",
         "firstInstance is $v, but must be 0 without the drawIndirectFirstInstance feature"},
    [FAULT_STATIC_DIVISOR] = DIVISOR("pNext-09461"),
    [FAULT_DYNAMIC_DIVISOR] = DIVISOR("None-09462"),
    [FAULT_INDEX_RANGE] = {CHECK_INDEX_BUFFER, "firstIndex + indexCount", "$S-robustBufferAccess2-08798",
                           "firstIndex $d plus indexCount is $v, but $b is bound with $l indices"},
    [FAULT_VERTEX] = FETCH("vertex", "vertex"),
    [FAULT_INSTANCE] = FETCH("instance", "instance element"),
    [FAULT_INDEXED_VERTEX] = FETCH("vertex", "vertex"),
    [FAULT_STRUCTURE + STRUCTURE_UNKNOWN] = REFERENCE("pInfos-12281", "which is no acceleration structure"),
    [FAULT_STRUCTURE + STRUCTURE_DESTROYED] = REFERENCE("pInfos-12281", "a structure that was destroyed"),
    [FAULT_STRUCTURE + STRUCTURE_UNBOUND] = REFERENCE("pInfos-03709", "a structure whose buffer or memory is gone"),
    [FAULT_STRUCTURE + STRUCTURE_TOP_LEVEL] = REFERENCE("pInfos-12281", "a top-level structure"),
    [FAULT_STRUCTURE + STRUCTURE_UNBUILT] = REFERENCE("pInfos-12281", "a structure that was never built"),
    [FAULT_STRUCTURE_IS_TARGET] = REFERENCE("dstAccelerationStructure-03706", "which the same command builds"),
    [FAULT_INSTANCE_ALIGNMENT] = {CHECK_BUILD_INPUT, "instances.data", "$C-pInfos-03717",
                                  "instance $e is at $a, which is not a multiple of 16"},
    [FAULT_INPUT_ADDRESS] = {CHECK_BUILD_INPUT, "address", nullptr,
                             "element $e is read from $a, which is in no live buffer"},
    [FAULT_MAX_VERTEX] = {CHECK_BUILD_INPUT, "maxVertex", "VkAccelerationStructureBuildRangeInfoKHR-maxVertex-10774",
                          "index $e names vertex $v, above maxVertex of $l"},
    [FAULT_BOX] = BOX("X", "03546"),
    BOX("Y", "03547"),
    BOX("Z", "03548"),
    [FAULT_SINGULAR] = {CHECK_BUILD_INPUT, "transform", "VkTransformMatrixKHR-matrix-03799",
                        "transform $e is not invertible"},
    [FAULT_DEPTH] = {CHECK_BUILD_INPUT, "depth", "$S-pRegions-07931",
                     "texel $e of a region of $b has the depth $f, outside 0 to 1"},
    [FAULT_ARGUMENTS_ADDRESS] = {CHECK_INDIRECT, "copyAddressRange", nullptr,
                                 "its arguments are read from $a, which is in no live buffer"},
    [FAULT_COPY_ALIGNMENT] = MISALIGNED("srcAddress", "10958", "$a"),
    MISALIGNED("dstAddress", "10959", "$a"),
    MISALIGNED("size", "10960", "$v"),
    [FAULT_COPY_ADDRESS] = NOWHERE("srcAddress"),
    NOWHERE("dstAddress"),
    [FAULT_COPY_RANGE] = OVERRUN("srcAddress", "12211"),
    OVERRUN("dstAddress", "12212"),
    [FAULT_IMAGE_ALIGNMENT] = MISALIGNED("srcAddress", "10963", "$a"),
    [FAULT_IMAGE_ADDRESS] = NOWHERE("srcAddress"),
    [FAULT_IMAGE_PITCH] = PITCH("bufferRowLength", "10964", "width"),
    PITCH("bufferImageHeight", "10965", "height"),
    [FAULT_IMAGE_REGION] = REGION("imageOffset-10970", "width"),
    REGION("imageOffset-10971", "height"),
    REGION("imageExtent-10967", "depth"),
};

static const struct {
    const char *element, *structure, *rule;
} sites[SITE_COUNT] = {
#define X(command, ...) {__VA_ARGS__},
    SITES(X)
#undef X
};

struct facts {
    enum command_site site;
    uint32_t element, limit, detail;
    uint64_t value;
    struct finding_object buffer;
};

static double as_float(uint32_t bits)
{
    float value;
    memcpy(&value, &bits, sizeof(value));
    return value;
}

static void put_fact(struct text *text, char letter, const struct facts *facts)
{
    switch (letter) {
    case 'v':
        text_printf(text, "%" PRId64, (int64_t)facts->value);
        break;
    case 'a':
        text_printf(text, "0x%" PRIx64, facts->value);
        break;
    case 'l':
    case 'd':
    case 'e':
        text_printf(text, "%u", letter == 'l' ? facts->limit : letter == 'd' ? facts->detail : facts->element);
        break;
    case 'f':
    case 'g':
        text_printf(text, "%.9g", as_float(letter == 'f' ? (uint32_t)facts->value : facts->detail));
        break;
    case 'b':
        if (facts->buffer.name)
            text_printf(text, "\"%s\"", facts->buffer.name);
        else if (facts->buffer.handle)
            text_printf(text, "buffer 0x%" PRIx64, facts->buffer.handle);
        else
            text_puts(text, "the address range");
        break;
    case 'R':
        text_puts(text, sites[facts->site].rule);
        break;
    default:
        text_puts(text, letter == 'S' && sites[facts->site].structure ? sites[facts->site].structure
                                                                      : site_name(facts->site));
    }
}

static const char *expand(struct arena *arena, const char *prefix, const char *pattern, const struct facts *facts)
{
    struct text text = {};
    text_puts(&text, prefix ? prefix : "");
    for (const char *at = pattern; *at; at++) {
        if (*at == '$')
            put_fact(&text, *++at, facts);
        else
            text_putc(&text, *at);
    }
    const char *expanded = arena_string(arena, text_string(&text));
    text_free(&text);
    return expanded;
}

bool is_command_fault(const struct device *device, uint32_t counter)
{
    return device->checker.counters && counter - device->checker.counters < SITE_COUNT * FAULT_KINDS;
}

static void set_numbers(struct finding *finding, const char *message, const struct facts *facts)
{
    if (strstr(message, "$v"))
        finding->value = NUMBER(facts->value);
    if (strstr(message, "$a"))
        finding->address = NUMBER(facts->value);
    if (strstr(message, "$l") || strstr(message, "must be 0"))
        finding->limit = NUMBER(facts->limit);
    if (strstr(message, "$e"))
        finding->index = NUMBER(facts->element);
}

// Commands that take addresses have other rules for their counts. May be nullptr.
static const char *vuid_at(enum command_site site, uint32_t kind)
{
    if (kind == FAULT_COUNT_LIMIT && !sites[site].rule)
        return "VkDrawIndirectCount2InfoKHR-countAddressRange-13116";
    return kind == FAULT_COUNT_PAST_BUFFER && !sites[site].rule ? nullptr : wordings[kind].vuid;
}

bool describe_command_fault(struct attribution *attribution, const uint32_t *record, struct finding *finding)
{
    struct device *device = attribution->device;
    struct arena *arena = attribution->arena;
    const uint32_t *place = record + RECORD_INVOCATION, *values = record + RECORD_VALUES;
    uint32_t number = record[RECORD_COUNTER] - device->checker.counters;
    const struct wording *wording = &wordings[number % FAULT_KINDS];
    struct facts facts = {number / FAULT_KINDS,
                          place[0],
                          values[2],
                          values[3],
                          values[0] | (uint64_t)values[1] << 32,
                          {VK_OBJECT_TYPE_BUFFER, place[1] | (uint64_t)place[2] << 32}};
    if (!wording->message)
        return false;
    name_command(attribution, record[RECORD_RECORDING], record[RECORD_COMMAND]);
    *finding = attribution->common;
    finding->check = wording->check;
    finding->severity = check_table[wording->check].severity;
    finding->field = wording->field;
    finding->command.name = site_name(facts.site);
    set_numbers(finding, wording->message, &facts);

    const struct resource *buffer = object_find(device, KIND_BUFFER, facts.buffer.handle);
    if (buffer) {
        finding->resource.object = facts.buffer = resource_describe(device, buffer, arena);
        finding->resource.name = facts.buffer.name;
    }
    const char *element = facts.element == UINT32_MAX ? nullptr : sites[facts.site].element;
    if (element)
        *(strcmp(element, "draw") == 0 ? &finding->draw : &finding->index) = NUMBER(facts.element);
    const char *vuid = vuid_at(facts.site, number % FAULT_KINDS);
    finding->vuid = vuid ? expand(arena, "VUID-", vuid, &facts) : nullptr;
    finding->message = expand(arena, element ? arena_printf(arena, "%s %u: ", element, facts.element) : nullptr,
                              wording->message, &facts);
    return finding->message;
}
