/* The names of a custom graph's points, found in constant time. */
#ifndef TG_BOARD_NAME_TABLE_H
#define TG_BOARD_NAME_TABLE_H

#include "base/memory.h"

/* Starts as {0}. */
typedef struct tg_name_table {
    const char **names; /* by point */
    int32_t count, capacity;
    tg_point *slots; /* open addressing: each holds a point + 1, or 0 */
    uint32_t slot_count;
    tg_arena text;
} tg_name_table;

/* Gives the next point this name, which must be new. False without memory. */
bool tg_name_table_add(tg_name_table *table, const char *name);

/* The point with exactly this name, or TG_NO_POINT. */
tg_point tg_name_table_find(const tg_name_table *table, const char *name);

void tg_name_table_release(tg_name_table *table);

#endif
