/* The service's port for storing, as one JSON object in memory. An item's size is its text's. */
#ifndef TEST_MEMORY_STORE_H
#define TEST_MEMORY_STORE_H

#include "service/ports/store.h"

/* Starts as {0}. */
struct store {
    json_t *items, *committed;             /* by id */
    int64_t last_number, committed_number; /* of a game, a problem or a pupil */
    tg_milliseconds time;
};

#endif
