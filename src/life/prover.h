/* The proof search: who wins a contest from a state. */
#ifndef TG_LIFE_PROVER_H
#define TG_LIFE_PROVER_H

#include <tengen/stop.h>

#include "base/memory.h"
#include "base/stopwatch.h"
#include "life/guide.h"
#include "life/moves.h"
#include "life/precedents.h"

/* A point in the spending of a budget. Either part may be INT64_MAX. */
typedef struct tg_effort {
    int64_t nodes;
    tg_microseconds time;
} tg_effort;

typedef struct tg_frame tg_frame;

typedef struct tg_prover {
    int64_t nodes;   /* searched so far */
    tg_effort limit; /* searches give up here */
    const tg_stop *stop;
    bool lacks_memory;

    tg_transpositions table;
    tg_precedents *precedents;
    tg_instinct *instinct;
    tg_guide *guide; /* may be set after the start, and is freed with the rest */
    tg_frame *frames;
    tg_arena arena;
} tg_prover;

typedef struct tg_decision {
    bool is_known;
    int winner; /* if it is not known, the likelier */
    int move;   /* the one that wins, resists longest or looks best; TG_NO_SITE if all is over */
    bool by_ko, by_standoff;
    tg_sites zone;
} tg_decision;

/* Keeps within `memory` bytes. Returns false when memory runs out; release it even then. */
bool tg_prover_start(tg_prover *prover, size_t memory, const tg_stop *stop);
void tg_prover_release(tg_prover *prover);

/* Must come before the first search on a field. */
void tg_prover_change_field(tg_prover *prover);

bool tg_prover_is_spent(const tg_prover *prover);

tg_decision tg_prover_decide(tg_prover *prover, const tg_contest *contest, const tg_state *state);

#endif
