// The address table against a plain list of ranges, read the way shaders read it.
#include "layer/address_table.c" // NOLINT(bugprone-suspicious-include): the layer is no library to link
#include "layer/range_tree.c"    // NOLINT(bugprone-suspicious-include)
#include "layer/retired.c"       // NOLINT(bugprone-suspicious-include)

#include <stdarg.h>

#include <cmocka.h>

enum {
    SLOTS = 200,
    ROOT_HIGH = 1,
};

struct model {
    struct address_table table;
    struct range ranges[SLOTS];
    bool is_live[SLOTS];
    uint32_t *home;
    struct work_span work;
    uint64_t random;
};

static uint64_t draw(struct model *model, uint64_t below)
{
    model->random = model->random * 6364136223846793005u + 1442695040888963407u;
    return (model->random >> 20) % below;
}

static uint32_t *move(void *context, const uint32_t *words, uint32_t used, uint32_t capacity)
{
    struct model *model = context;
    uint32_t *home = malloc(capacity * sizeof(uint32_t));
    memset(home, 0x5A, capacity * sizeof(uint32_t)); // new device memory is not zeroed
    if (used)
        memcpy(home, words, used * sizeof(uint32_t));
    free(model->home);
    return model->home = home;
}

static struct work_span running(void *context)
{
    return ((struct model *)context)->work;
}

static void begin_unbuilt(struct model *model, uint64_t seed)
{
    *model = (struct model){{move, running, model, ADDRESS_BIAS(ROOT_HIGH)}, .work = {1, 0}, .random = seed};
}

static void begin(struct model *model, uint64_t seed)
{
    begin_unbuilt(model, seed);
    assert_true(address_table_build(&model->table));
}

static void end(struct model *model)
{
    address_table_free(&model->table);
    free(model->home);
}

static void add(struct model *model, uint32_t slot, uint64_t address, uint64_t size)
{
    model->ranges[slot] = (struct range){address, address + size};
    model->is_live[slot] = true;
    assert_true(address_table_add(&model->table, &model->ranges[slot]));
}

static void drop(struct model *model, uint32_t slot)
{
    model->is_live[slot] = false;
    assert_true(address_table_remove(&model->table, &model->ranges[slot]));
}

static bool table_accepts(const uint32_t *table, uint64_t address, uint32_t size)
{
    if (!table)
        abort();
    uint32_t low = (uint32_t)address, high = (uint32_t)(address >> 32);
    uint32_t cell = table[MIN(high + ADDRESS_BIAS(ROOT_HIGH), ADDRESS_LAST_TOP)];
    cell = table[cell + (low >> 20)];
    cell = table[cell + (low >> 12 & 255)];
    cell = table[cell + (low >> 4 & 255)];
    return low % ADDRESS_SPAN + size <= cell;
}

static bool list_accepts(const struct model *model, uint64_t address, uint32_t size)
{
    for (uint32_t i = 0; i < SLOTS; i++)
        if (model->is_live[i] && (model->ranges[i].begin & ~(uint64_t)15) <= address &&
            address + size <= model->ranges[i].end)
            return true;
    return false;
}

static void compare_near(struct model *model, uint64_t address)
{
    for (uint32_t i = 0; i < 6; i++) {
        uint64_t reach = i < 4 ? 24 : 1u << draw(model, 22), at = address + draw(model, 2 * reach) - reach;
        uint32_t size = 1u << draw(model, 7);
        assert_int_equal(table_accepts(model->home, at, size), list_accepts(model, at, size));
    }
}

static void random_changes_match_the_list(void **)
{
    // Regions that straddle a 4 GiB line, and have the top bits set.
    static const uint64_t regions[] = {0x7F12FFF00000u, 0xFFFF800100000000u, 0x40000000u};
    for (uint64_t seed = 1; seed <= 12; seed++) {
        struct model model;
        begin_unbuilt(&model, seed);
        uint64_t spread = (uint64_t)1 << (10 + 2 * seed);
        for (uint32_t step = 0; step < 1500; step++) {
            uint32_t slot = draw(&model, SLOTS);
            uint64_t alignment = (uint64_t)1 << draw(&model, 14);
            if (model.is_live[slot])
                drop(&model, slot);
            else
                add(&model, slot, regions[draw(&model, 3)] + draw(&model, spread) / alignment * alignment,
                    1 + draw(&model, (uint64_t)1 << draw(&model, step % 64 ? 22 : 34)));
            model.work.newest += draw(&model, 2);
            if (draw(&model, 8) == 0)
                model.work.oldest_running = model.work.newest + 1;
            if (step == seed % 3 * 100)
                assert_true(address_table_build(&model.table));
            for (uint32_t i = 0; model.home && i < 4; i++, slot = draw(&model, SLOTS)) {
                compare_near(&model, MAX(model.ranges[slot].begin / 2 + model.ranges[slot].end / 2, 1u << 23));
                compare_near(&model, MAX(model.ranges[slot].begin, 1u << 23));
                compare_near(&model, MAX(model.ranges[slot].end, 1u << 23));
            }
        }
        end(&model);
    }
}

static void neighbours_are_not_fused(void **)
{
    struct model model;
    begin(&model, 0);
    add(&model, 0, 0x1000, 64);
    add(&model, 1, 0x1040, 64);
    assert_false(table_accepts(model.home, 0x1038, 16));
    add(&model, 2, 0x1000, 128);
    assert_true(table_accepts(model.home, 0x1038, 16));
    drop(&model, 2);
    assert_false(table_accepts(model.home, 0x1038, 16));
    assert_true(table_accepts(model.home, 0x1040, 64));
    end(&model);
}

static void nodes_are_reused_only_after_their_readers(void **)
{
    struct model model;
    begin(&model, 0);
    model.work = (struct work_span){1, 1};
    add(&model, 0, 0x1010, 64);
    uint32_t used = model.table.used;
    drop(&model, 0);
    add(&model, 0, 0x201010, 64);
    assert_true(model.table.used > used);

    used = model.table.used;
    model.work.oldest_running = 2;
    for (uint64_t i = 0; i < 1000; i++) {
        drop(&model, 0);
        add(&model, 0, (i << 20) + 0x1010, 64);
    }
    assert_int_equal(model.table.used, used);
    end(&model);
}

static void addresses_beyond_the_top_are_refused(void **)
{
    struct model model;
    begin(&model, 0);
    add(&model, 0, 0x0000123400000000u, 64);
    assert_false(table_accepts(model.home, 0x0002123400000000u, 4));
    struct range beyond = {0x0002123400000000u, 0x0002123400000040u};
    assert_false(address_table_add(&model.table, &beyond));
    end(&model);
}

// Each wide cell of a large buffer leads through nodes of that buffer's, which a later one takes over.
static void nothing_leads_to_the_nodes_of_a_freed_range(void **)
{
    const uint64_t base = 0x100000000u, size = 0xC0080800u;
    struct model model;
    begin(&model, 0);
    uint32_t used = 0;
    for (uint32_t round = 0; round < 3; round++) {
        add(&model, 0, base, size);
        add(&model, 1, base + size + 0x10000, 64); // splits the cell in which the first ends
        for (uint64_t at = base; at < base + size; at += 0x7654321)
            assert_true(table_accepts(model.home, at, (uint32_t)MIN(base + size - at, ADDRESS_FAR - ADDRESS_SPAN)));
        assert_false(table_accepts(model.home, base + size - 0x3FFFFFFF, 0x40000000));
        drop(&model, 0);
        add(&model, 2, 2 * base, ADDRESS_FAR - 1);
        for (uint64_t at = base + size - 0x200000; at < base + size + 0x100000; at += 0x400)
            assert_int_equal(table_accepts(model.home, at, 4), list_accepts(&model, at, 4));
        drop(&model, 1);
        drop(&model, 2);
        if (round == 2)
            assert_int_equal(model.table.used, used);
        used = model.table.used;
    }
    end(&model);
}

// With work always running, what was retired long ago must not wait behind what was retired just now.
static void retired_places_come_back_oldest_first(void **)
{
    struct retired retired = {};
    for (uint32_t serial = 1; serial <= 4; serial++)
        retired_add(&retired, 10 * serial, (struct work_span){serial, serial});
    for (uint32_t serial = 1; serial <= 4; serial++)
        assert_int_equal(retired_take(&retired, (struct work_span){4, 4}), serial < 4 ? 10 * serial : 0);
    retired_free(&retired);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_changes_match_the_list),
        cmocka_unit_test(neighbours_are_not_fused),
        cmocka_unit_test(nodes_are_reused_only_after_their_readers),
        cmocka_unit_test(addresses_beyond_the_top_are_refused),
        cmocka_unit_test(nothing_leads_to_the_nodes_of_a_freed_range),
        cmocka_unit_test(retired_places_come_back_oldest_first),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
