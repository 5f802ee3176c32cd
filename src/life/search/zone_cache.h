/* The zone cache: recent results, found again by their zones alone. A board that is the same as a
 * solved one within its zone has the same winner, whatever has been played elsewhere. */
#ifndef TG_LIFE_SEARCH_ZONE_CACHE_H
#define TG_LIFE_SEARCH_ZONE_CACHE_H

#include "life/search/table.h"

enum {
    TG_ZONE_BUCKET_SIZE = 32
};

typedef struct tg_zone_entry {
    tg_sites stones[2];
    tg_knowledge known;
    uint64_t salt; /* tells one objective from another */
} tg_zone_entry;

/* Those that are found often move to the front, and the last drops off. */
typedef struct tg_zone_bucket {
    int count;
    tg_zone_entry list[TG_ZONE_BUCKET_SIZE];
} tg_zone_bucket;

typedef struct tg_zone_cache {
    tg_zone_bucket buckets[2][TG_SITE_PASS + 1]; /* by the mover and the move before */
} tg_zone_cache;

void tg_zone_cache_clear(tg_zone_cache *zone_cache);
void tg_zone_cache_add(tg_zone_cache *zone_cache, const tg_state *state, uint64_t salt,
                       const tg_knowledge *result);

/* A result that holds for the state, or NULL. */
const tg_knowledge *tg_zone_cache_find(tg_zone_cache *zone_cache, const tg_state *state,
                                       uint64_t salt, const tg_objective *objective);

#endif
