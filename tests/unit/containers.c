#include "base/array.h"
#include "base/map.h"
#include "base/text.h"

#include <cmocka.h>

static void array_keeps_items_as_it_grows(void **)
{
    ARRAY(uint32_t) squares = {};
    for (uint32_t i = 0; i < 1000; i++)
        assert_true(array_push(nullptr, &squares, i * i));
    uint32_t i = 0;
    array_each(square, &squares) {
        assert_int_equal(*square, i * i);
        i++;
    }
    assert_int_equal(i, 1000);
    array_free(&squares);
}

static void map_finds_what_is_left_after_removals(void **)
{
    static int values[1000];
    struct map map = {};
    for (uint64_t i = 0; i < COUNT_OF(values); i++)
        assert_true(map_put(nullptr, &map, i << 32, &values[i]));
    for (uint64_t i = 0; i < COUNT_OF(values); i += 2)
        assert_ptr_equal(map_remove(&map, i << 32), &values[i]);
    for (uint64_t i = 0; i < COUNT_OF(values); i++)
        assert_ptr_equal(map_get(&map, i << 32), i % 2 ? &values[i] : nullptr);
    map_free(&map);
}

static void arena_refuses_a_size_that_wraps(void **)
{
    struct arena arena = {};
    assert_null(arena_alloc(&arena, SIZE_MAX / 2 + 2, 2));
    assert_string_equal(arena_printf(&arena, "%d items", 3), "3 items");
    arena_free(&arena);
}

static void text_grows_past_its_first_block(void **)
{
    struct text text = {};
    assert_string_equal(text_string(&text), "");
    text_printf(&text, "%5000s", "end");
    assert_int_equal(text.length, 5000);
    assert_string_equal(text_string(&text) + 4997, "end");
    text_free(&text);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(array_keeps_items_as_it_grows),
        cmocka_unit_test(map_finds_what_is_left_after_removals),
        cmocka_unit_test(arena_refuses_a_size_that_wraps),
        cmocka_unit_test(text_grows_past_its_first_block),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
