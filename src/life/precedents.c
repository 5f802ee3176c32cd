#include "life/precedents.h"

#include <string.h>

enum {
    LEAST_WORK = 2 /* a cheaper result is as quickly found again */
};

void tg_precedents_clear(tg_precedents *precedents)
{
    for (int side = 0; side < 2; side++)
        for (int last = 0; last <= TG_SITE_PASS; last++)
            precedents->shelves[side][last].count = 0;
}

void tg_precedents_add(tg_precedents *precedents, const tg_state *state, uint64_t salt,
                       const tg_knowledge *result)
{
    if (state->ko != TG_NO_SITE || result->flags & TG_BY_CYCLE || result->work < LEAST_WORK)
        return;
    tg_shelf *shelf = &precedents->shelves[state->mover][state->last];
    shelf->count += shelf->count < TG_SHELF_SIZE;
    int at = shelf->count / 4;
    memmove(shelf->list + at + 1, shelf->list + at, (shelf->count - 1 - at) * sizeof *shelf->list);
    shelf->list[at] = (tg_precedent){{state->stones[0], state->stones[1]}, *result, salt};
}

const tg_knowledge *tg_precedents_find(tg_precedents *precedents, const tg_state *state,
                                       uint64_t salt, const tg_contest *contest)
{
    tg_shelf *shelf = &precedents->shelves[state->mover][state->last];
    for (int i = 0; i < shelf->count && state->ko == TG_NO_SITE; i++) {
        const tg_precedent *old = &shelf->list[i];
        tg_sites changed =
            (state->stones[0] ^ old->stones[0]) | (state->stones[1] ^ old->stones[1]);
        if (tg_any(changed & old->known.zone) || old->salt != salt ||
            !tg_result_holds(&old->known, state, contest))
            continue;
        tg_precedent found = *old;
        shelf->list[i] = shelf->list[i / 2];
        shelf->list[i / 2] = found;
        return &shelf->list[i / 2].known;
    }
    return NULL;
}
