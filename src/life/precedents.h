/* Precedents: recent results, found again by their zones alone. A scene that is the same as a
 * solved one within its zone has the same winner, whatever has been played elsewhere. */
#ifndef TG_LIFE_PRECEDENTS_H
#define TG_LIFE_PRECEDENTS_H

#include "life/table.h"

enum {
    TG_SHELF_SIZE = 32
};

typedef struct tg_precedent {
    tg_sites stones[2];
    tg_knowledge known;
    uint64_t salt; /* tells one contest from another */
} tg_precedent;

/* Those that are found often move to the front, and the last drops off. */
typedef struct tg_shelf {
    int count;
    tg_precedent list[TG_SHELF_SIZE];
} tg_shelf;

typedef struct tg_precedents {
    tg_shelf shelves[2][TG_SITE_PASS + 1]; /* by the mover and the move before */
} tg_precedents;

void tg_precedents_clear(tg_precedents *precedents);
void tg_precedents_add(tg_precedents *precedents, const tg_state *state, uint64_t salt,
                       const tg_knowledge *result);

/* A result that holds for the state, or NULL. */
const tg_knowledge *tg_precedents_find(tg_precedents *precedents, const tg_state *state,
                                       uint64_t salt, const tg_contest *contest);

#endif
