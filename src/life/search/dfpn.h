/* The proof search: who wins an objective from a state. */
#ifndef TG_LIFE_SEARCH_DFPN_H
#define TG_LIFE_SEARCH_DFPN_H

#include <stdatomic.h>

#include <tengen/stop.h>

#include "base/memory.h"
#include "base/stopwatch.h"
#include "life/search/move_model.h"
#include "life/search/zone_cache.h"

/* A point in the spending of a budget. Either part may be INT64_MAX. */
typedef struct tg_effort {
    int64_t nodes;
    tg_microseconds time;
} tg_effort;

typedef struct tg_frame tg_frame;

typedef struct tg_dfpn {
    int64_t nodes;   /* searched so far */
    tg_effort limit; /* searches give up here */
    const tg_stop *stop;
    atomic_bool *is_over; /* by another thread; may be NULL */
    bool lacks_memory;

    tg_transpositions table;
    tg_proof_store proofs;
    tg_zone_cache *zone_cache;
    tg_move_model *move_model;
    tg_frame *frames;
    tg_arena arena;
} tg_dfpn;

typedef struct tg_decision {
    bool is_known;
    int winner; /* if it is not known, the likelier */
    int move;   /* the one that wins, resists longest or looks best; TG_NO_SITE if all is over */
    bool by_ko, by_standoff, by_boundary;
    tg_sites zone;
    tg_sites open; /* the plays that are not refuted, some of which may be suicide */
    bool pass_fails;
    uint32_t step; /* of the prover's win, in the store */
} tg_decision;

/* The limits of the table and of the proof store are the caller's to set. Returns false when memory
 * runs out; release it even then. */
bool tg_dfpn_start(tg_dfpn *dfpn, const tg_stop *stop);
void tg_dfpn_release(tg_dfpn *dfpn);

/* Must come before the first search in an area. */
void tg_dfpn_change_area(tg_dfpn *dfpn);

bool tg_dfpn_is_spent(const tg_dfpn *dfpn);

tg_decision tg_dfpn_decide(tg_dfpn *dfpn, const tg_objective *objective, const tg_state *state);

/* After a search that its root did not end: for each site, the chance that the move model gives it
 * of being the winning move there. */
void tg_dfpn_chances(const tg_dfpn *dfpn, float chances[TG_MAX_SITES]);

#endif
