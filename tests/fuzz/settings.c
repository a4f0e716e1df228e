// The input is a vk_layer_settings.txt, and then the value of one setting.
#include "base/settings.h"
#include "tests/fuzz/support/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct settings settings;
    settings_init(&settings);
    settings_read_text(&settings, (const char *)bytes, size, "settings.txt");

    const struct setting *setting = &setting_table[size % SETTING_TABLE_SIZE];
    size_t warned = settings.warnings.length;
    const char *value = arena_printf(&settings.arena, "%.*s", SPAN_PARTS(input_span(bytes, size)));
    REQUIRE(settings_set(&settings, setting->name, value, "a variable") == (settings.warnings.length == warned));

    REQUIRE(!(settings.checks & ~ALL_CHECKS));
    REQUIRE(settings.on_error <= ON_ERROR_BREAK && settings.color <= COLOR_NEVER);
    struct setting_range range = setting_range(&setting_table[SETTING_INDEX_printf_buffer_size]);
    REQUIRE(settings.printf_buffer_size >= range.min && settings.printf_buffer_size <= range.max);
    for (uint32_t i = 0; i < settings.shaders.count; i++)
        REQUIRE(*settings.shaders.items[i]);
    settings_free(&settings);
    return 0;
}
