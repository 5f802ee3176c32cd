/* The steps of proofs, recorded as a search finds them. Each is a node of a certificate, in terms
 * of sites. The table refers to them by number, so a proof stays whole when the table forgets. */
#ifndef TG_LIFE_SEARCH_PROOF_STORE_H
#define TG_LIFE_SEARCH_PROOF_STORE_H

#include "life/search/board.h"

enum {
    TG_NO_STEP_NEEDED = 0, /* the checker sees for itself that the fight is won */
    TG_STEP_BITS = 21
};

typedef enum tg_proof_step_kind {
    TG_PROOF_END,      /* its edges are pairs of sites */
    TG_PROOF_PLAY,     /* by the prover */
    TG_PROOF_REPLIES,  /* by the opponent */
    TG_PROOF_STANDOFF, /* the same, and the prover answers a move outside the zone with a pass */
    TG_PROOF_REPEAT    /* the state is that of a step above */
} tg_proof_step_kind;

typedef struct tg_proof_edge {
    unsigned move : 8, next : 24;
} tg_proof_edge;

typedef struct tg_proof_step {
    tg_sites zone, stones[2];
    uint8_t kind, mover, ko, edge_count;
    int8_t threats;
    bool is_by_ko; /* or else it holds whatever the threats */
    tg_proof_edge edges[];
} tg_proof_step;

/* Starts as {0}, with a limit. */
typedef struct tg_proof_store {
    size_t limit; /* bytes */
    bool is_full, lacks_memory;
    tg_proof_step **steps;
    int32_t count, capacity;
    tg_arena arena;
} tg_proof_store;

void tg_proof_store_clear(tg_proof_store *store);

/* Returns the step's number. If there is no room the store says so, and no proof may use it. */
uint32_t tg_proof_store_add(tg_proof_store *store, tg_proof_step_kind kind, const tg_state *state,
                            tg_sites zone, bool is_by_ko, const tg_proof_edge *edges,
                            int edge_count);

#endif
