#include "life/search/zone_cache.h"

#include <string.h>

enum {
    LEAST_WORK = 2 /* a cheaper result is as quickly found again */
};

void tg_zone_cache_clear(tg_zone_cache *zone_cache)
{
    for (int side = 0; side < 2; side++)
        for (int last = 0; last <= TG_SITE_PASS; last++)
            zone_cache->buckets[side][last].count = 0;
}

void tg_zone_cache_add(tg_zone_cache *zone_cache, const tg_state *state, uint64_t salt,
                       const tg_knowledge *result)
{
    if (state->ko != TG_NO_SITE || result->flags & TG_BY_CYCLE || result->work < LEAST_WORK)
        return;
    tg_zone_bucket *bucket = &zone_cache->buckets[state->mover][state->last];
    bucket->count += bucket->count < TG_ZONE_BUCKET_SIZE;
    int at = bucket->count / 4;
    memmove(bucket->list + at + 1, bucket->list + at,
            (bucket->count - 1 - at) * sizeof *bucket->list);
    bucket->list[at] = (tg_zone_entry){{state->stones[0], state->stones[1]}, *result, salt};
}

const tg_knowledge *tg_zone_cache_find(tg_zone_cache *zone_cache, const tg_state *state,
                                       uint64_t salt, const tg_objective *objective)
{
    tg_zone_bucket *bucket = &zone_cache->buckets[state->mover][state->last];
    for (int i = 0; i < bucket->count && state->ko == TG_NO_SITE; i++) {
        const tg_zone_entry *old = &bucket->list[i];
        tg_sites changed =
            (state->stones[0] ^ old->stones[0]) | (state->stones[1] ^ old->stones[1]);
        if (tg_any(changed & old->known.zone) || old->salt != salt ||
            !tg_result_holds(&old->known, state, objective))
            continue;
        if (tg_winner_of(&old->known, state) == objective->prover &&
            tg_any(old->known.zone & tg_unknown_sites(objective, state)))
            continue;
        tg_zone_entry found = *old;
        bucket->list[i] = bucket->list[i / 2];
        bucket->list[i / 2] = found;
        return &bucket->list[i / 2].known;
    }
    return NULL;
}
