#include "board/name_table.h"

#include <string.h>

#include "base/random.h"

/* The slot that holds the name, or the empty one where it belongs. */
static uint32_t slot_of(const tg_name_table *table, const char *name)
{
    tg_random mixer = {0};
    for (const char *c = name; *c; c++)
        mixer.state = tg_random_next(&mixer) + (uint8_t)*c;
    uint32_t mask = table->slot_count - 1, slot = (uint32_t)tg_random_next(&mixer) & mask;
    while (table->slots[slot] && strcmp(table->names[table->slots[slot] - 1], name) != 0)
        slot = (slot + 1) & mask;
    return slot;
}

static bool keep_slots_half_empty(tg_name_table *table)
{
    if (2 * (uint32_t)table->count < table->slot_count)
        return true;
    uint32_t slot_count = table->slot_count ? 4 * table->slot_count : 64;
    tg_point *slots = TG_NEW(tg_point, slot_count);
    if (!slots)
        return false;
    tg_free(table->slots);
    table->slots = slots;
    table->slot_count = slot_count;
    for (tg_point p = 0; p < table->count; p++)
        slots[slot_of(table, table->names[p])] = p + 1;
    return true;
}

bool tg_name_table_add(tg_name_table *table, const char *name)
{
    const char *copy = tg_arena_text(&table->text, name, strlen(name));
    if (!copy || !TG_RESERVE(table->names, table->capacity, table->count + 1) ||
        !keep_slots_half_empty(table))
        return false;
    table->names[table->count] = copy;
    uint32_t slot = slot_of(table, name);
    table->slots[slot] = ++table->count;
    return true;
}

tg_point tg_name_table_find(const tg_name_table *table, const char *name)
{
    tg_point found = table->count ? table->slots[slot_of(table, name)] : 0;
    return found ? found - 1 : TG_NO_POINT;
}

void tg_name_table_release(tg_name_table *table)
{
    tg_free(table->names);
    tg_free(table->slots);
    tg_arena_release(&table->text);
    *table = (tg_name_table){0};
}
