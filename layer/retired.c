#include "layer/retired.h"

#include <string.h>

void retired_add(struct retired *retired, uint32_t offset, struct work_span work)
{
    array_push(nullptr, &retired->places, (struct retired_place){offset, work.newest});
}

uint32_t retired_take(struct retired *retired, struct work_span work)
{
    struct retired_place *places = retired->places.items;
    if (retired->first == retired->places.count || places[retired->first].last_reader >= work.oldest_running)
        return 0;
    uint32_t offset = places[retired->first++].offset;
    if (retired->first * 2 >= retired->places.count) {
        retired->places.count -= retired->first;
        memmove(places, places + retired->first, retired->places.count * sizeof(*places));
        retired->first = 0;
    }
    return offset;
}

void retired_free(struct retired *retired)
{
    array_free(&retired->places);
}
