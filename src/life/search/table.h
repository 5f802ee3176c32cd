/* The transposition table: what is known of the states that a search has met. It grows as it fills,
 * up to a limit, and from then on drops the entries that cost the least work. */
#ifndef TG_LIFE_SEARCH_TABLE_H
#define TG_LIFE_SEARCH_TABLE_H

#include <stddef.h>

#include "base/compiler.h"
#include "life/search/proof_store.h"

enum {
    TG_SOLVED = 1,
    TG_MOVER_WINS = 2,
    TG_BY_KO = 4,        /* the result rests on a ko ban or a threat */
    TG_BY_STANDOFF = 8,  /* or on a board where neither side can get further */
    TG_BY_CYCLE = 16,    /* or on a return to a board above, so that it holds on one path only */
    TG_BY_BOUNDARY = 32, /* or on the boundary's giving the target nothing */
    TG_GROUNDS = TG_BY_KO | TG_BY_STANDOFF | TG_BY_CYCLE | TG_BY_BOUNDARY,
    TG_HAS_PATH_RESULTS = 64, /* such results for this state are filed under its key and a path's */

    TG_MOST_WORK = (1 << 21) - 1,
    TG_MOST_FREE_MOVES = 15
};

typedef struct tg_knowledge {
    union {
        tg_sites zone; /* once it is solved */
        int cycle_to;  /* instead, with TG_BY_CYCLE: the depth of the highest board returned to */
        struct {
            float to_win, to_lose; /* until then: the proof and disproof numbers, for the mover */
        };
    };
    unsigned work : 21; /* nodes spent on it; 0 if nothing is known */
    unsigned move : 8;  /* the one that wins, or else that resists longest */
    signed threats : 3;
    unsigned step : TG_STEP_BITS; /* of a win of the prover's */
    unsigned flags : 7;
    unsigned free_moves : 4; /* that such a win gives the opponent; otherwise the state's own */
} tg_knowledge;

typedef struct tg_transposition {
    uint64_t key;
    tg_knowledge knowledge;
} tg_transposition;

enum {
    TG_BUCKET_SIZE = 4
};

/* Starts as {0}, with a limit. */
typedef struct tg_transpositions {
    size_t limit; /* in bytes, which also covers the moment of growing */
    void *block;
    tg_transposition *entries;
    size_t size, used;
} tg_transpositions;

/* Each returns false when memory runs out. */
bool tg_transpositions_clear(tg_transpositions *table);
bool tg_transpositions_store(tg_transpositions *table, uint64_t key, const tg_knowledge *knowledge);
void tg_transpositions_release(tg_transpositions *table);

static inline int tg_winner_of(const tg_knowledge *result, const tg_state *state)
{
    return result->flags & TG_MOVER_WINS ? state->mover : !state->mover;
}

/* A result also holds with more advantages for its winner, and with any that it did not rest on. */
static inline bool tg_result_holds(const tg_knowledge *result, const tg_state *state,
                                   const tg_objective *objective)
{
    int winner = tg_winner_of(result, state), spare = state->free_moves - (int)result->free_moves;
    return (!(result->flags & TG_BY_KO) ||
            tg_in_favour_of(winner, state->threats - result->threats) >= 0) &&
           (winner == objective->prover ? spare >= 0 : spare <= 0);
}

static inline tg_transposition *tg_bucket(const tg_transpositions *table, uint64_t key)
{
    return &table->entries[key & (table->size - TG_BUCKET_SIZE)];
}

static inline void tg_transpositions_expect(const tg_transpositions *table, uint64_t key)
{
    TG_PREFETCH(tg_bucket(table, key));
    TG_PREFETCH(tg_bucket(table, key) + TG_BUCKET_SIZE / 2);
}

/* A result that holds for the state, or else its numbers, or NULL. */
static inline const tg_knowledge *tg_transpositions_find(const tg_transpositions *table,
                                                         uint64_t key, const tg_state *state,
                                                         const tg_objective *objective)
{
    const tg_transposition *bucket = tg_bucket(table, key);
    const tg_knowledge *found = NULL;
    for (int i = 0; i < TG_BUCKET_SIZE; i++) {
        const tg_knowledge *known = &bucket[i].knowledge;
        if (bucket[i].key != key)
            continue;
        if (known->flags & TG_SOLVED && tg_result_holds(known, state, objective))
            return known;
        if (!(known->flags & TG_SOLVED) && known->threats == state->threats &&
            (int)known->free_moves == state->free_moves)
            found = known;
    }
    return found;
}

#endif
