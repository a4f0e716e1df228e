// A shader with few sites counts each combination of faults, so it reports all its slots at once and needs no loop.
#include "instrument/slots.h"

enum {
    MOST_COMBINATIONS = 1 << MOST_COMBINED_FAULTS, // each costs a counter
};

// Slots whose sites run once and note the same value share its place in the record.
static spv_id source_of(const struct slot *slot, uint32_t i)
{
    return slot->sole_stores[i] ? slot->sole_stores[i]->args[1] : slot->values[i];
}

// Returns the number of places, or more than there are.
static uint32_t place_values(const struct slots_in_use *slots)
{
    spv_id sources[COMBINED_VALUES];
    uint32_t count = 0;
    array_each(slot, slots) {
        for (uint32_t i = 0; i < FAULT_VALUES && (*slot)->values[i]; i++) {
            uint32_t place = 0;
            while (place < count && sources[place] != source_of(*slot, i))
                place++;
            if (place == COMBINED_VALUES)
                return COMBINED_VALUES + 1;
            sources[place] = source_of(*slot, i);
            count = MAX(count, place + 1);
            (*slot)->digit.value_places[i] = (uint8_t)place;
        }
    }
    return count;
}

static void gather_values(const struct slot *slot, struct slots_in_use *slots)
{
    for (uint32_t i = 0; i < FAULT_VALUES && slot->values[i]; i++) {
        spv_id *variable = &slots->values[slot->digit.value_places[i]];
        if (*variable)
            slot->sole_stores[i]->args[0] = *variable;
        else
            *variable = slot->values[i];
    }
}

void slots_combine(struct slots_in_use *slots)
{
    uint64_t product = 1;
    array_each(slot, slots)
        product = MIN(product * ((*slot)->counter_count + 1), MOST_COMBINATIONS + 1);
    uint32_t value_count = slots->count > 1 && product <= MOST_COMBINATIONS ? place_values(slots) : UINT32_MAX;
    if (value_count > COMBINED_VALUES)
        return;
    slots->combination_count = (uint32_t)product - 1;
    slots->value_count = value_count;

    uint16_t weight = 1;
    array_each(item, slots) {
        struct slot *slot = *item;
        slot->digit.weight = weight;
        slot->digit.radix = (uint16_t)(slot->counter_count + 1);
        slot->digit.first = 1;
        slot->variant = 0;
        weight *= slot->digit.radix;
        gather_values(slot, slots);
    }
}
