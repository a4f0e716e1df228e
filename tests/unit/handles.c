#include "layer/handles.c" // NOLINT(bugprone-suspicious-include): the layer is no library to link

#include <stdarg.h>

#include <cmocka.h>

enum {
    STEADY = 64,
};

static struct handles table;
static atomic_bool is_done;

static void *value_of(uint64_t handle)
{
    return (void *)(uintptr_t)(handle + 1);
}

static void churn(void *)
{
    for (uint64_t round = 0; round < 200; round++) {
        for (uint64_t i = 1; i <= round * 10; i++)
            handles_add(&table, round << 20 | i << 8 | 1, value_of(i));
        for (uint64_t i = 1; i <= round * 10; i++)
            handles_remove(&table, round << 20 | i << 8 | 1);
    }
    is_done = true;
}

static void readers_find_their_handles_while_others_come_and_go(void **)
{
    struct os_thread *writer = os_thread_start(churn, nullptr);
    for (uint64_t i = 1; i <= STEADY; i++)
        handles_add(&table, i * 16, value_of(i));
    uint32_t misses = 0;
    do {
        for (uint64_t i = 1; i <= STEADY; i++)
            misses += handles_get(&table, i * 16) != value_of(i);
    } while (!is_done);
    os_thread_join(writer);
    assert_int_equal(misses, 0);
    assert_null(handles_get(&table, 199 << 20 | 1 << 8 | 1));
    handles_free(&table, nullptr);
}

static void a_shared_handle_lasts_until_its_last_removal(void **)
{
    assert_ptr_equal(handles_add(&table, 7, value_of(1)), value_of(1));
    assert_ptr_equal(handles_add(&table, 7, value_of(2)), value_of(1));
    assert_null(handles_remove(&table, 7));
    assert_ptr_equal(handles_get(&table, 7), value_of(1));
    assert_ptr_equal(handles_remove(&table, 7), value_of(1));
    assert_null(handles_get(&table, 7));
    handles_free(&table, nullptr);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(readers_find_their_handles_while_others_come_and_go),
        cmocka_unit_test(a_shared_handle_lasts_until_its_last_removal),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
