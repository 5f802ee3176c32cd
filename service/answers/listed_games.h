/* The order in which the games of a collection are listed: the latest first. */
#ifndef SERVICE_ANSWERS_LISTED_GAMES_H
#define SERVICE_ANSWERS_LISTED_GAMES_H

#include <tengen/pattern.h>

#include "service/memory.h"

typedef struct listed_game {
    int32_t day, game;
    const tg_hit *hit; /* NULL unless the list is a search's */
} listed_game;

/* Each returns an array for memory_free(), or NULL without memory. */
listed_game *latest_games_first(int32_t *count, const tg_index *index, const tg_filter *filter);
listed_game *latest_hits_first(const tg_index *index, const tg_search_result *result);

#endif
