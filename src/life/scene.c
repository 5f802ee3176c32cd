#include "life/scene.h"

tg_contest tg_contest_on(const tg_field *field, tg_aim aim, int prey, int lean)
{
    tg_contest contest = {.field = field, .aim = aim, .prey = prey, .hunter = !prey, .lean = lean};
    contest.holder = aim == TG_AIM_CAPTURE ? prey : !prey;
    for (int side = 0; side < 2; side++) {
        if (field->subject[side] != TG_NO_SITE)
            contest.stakes |= tg_site(field->subject[side]);
        contest.anchors[side] = field->walled[side];
        if (tg_in_favour_of(side, lean) >= 0)
            contest.anchors[side] |= lean ? field->fringe : field->guessed[side];
    }
    return contest;
}

static uint64_t hash_of(const tg_field *field, int side, tg_sites stones)
{
    uint64_t hash = 0;
    for (int site; (site = tg_take_site(&stones)) >= 0;)
        hash ^= field->keys[side][site];
    return hash;
}

tg_state tg_state_at_start(const tg_field *field, int mover)
{
    return (tg_state){.stones = {field->stones[0], field->stones[1]},
                      .hash =
                          hash_of(field, 0, field->stones[0]) ^ hash_of(field, 1, field->stones[1]),
                      .mover = mover,
                      .ko = TG_NO_SITE,
                      .last = TG_SITE_PASS};
}

void tg_scene_set(tg_scene *scene, const tg_field *field, const tg_state *state)
{
    scene->state = *state;
    scene->empty = field->all & ~state->stones[0] & ~state->stones[1];
    for (int side = 0; side < 2; side++) {
        scene->count[side] = 0;
        for (tg_sites rest = state->stones[side]; tg_any(rest);) {
            tg_sites stones = tg_flood(field, tg_site(tg_lowest(rest)), rest);
            scene->chains[side][scene->count[side]++] =
                (tg_solver_chain){stones, tg_around(field, stones) & ~stones};
            rest &= ~stones;
        }
    }
}

tg_sites tg_scene_captures(const tg_scene *scene, const tg_contest *contest, int site)
{
    int other = !scene->state.mover;
    tg_sites captured = TG_NO_SITES, stone = tg_site(site);
    for (int i = 0; i < scene->count[other]; i++) {
        const tg_solver_chain *chain = &scene->chains[other][i];
        if (!tg_any((chain->border & scene->empty) ^ stone) &&
            !tg_is_anchored(contest, other, chain))
            captured |= chain->stones;
    }
    return captured;
}

static bool takes_ko(const tg_state *state, const tg_contest *contest, int move, tg_sites captured)
{
    return !tg_several(captured) && !tg_has(contest->anchors[state->mover], move) &&
           !tg_any(contest->field->adjacent[move] & ~state->stones[!state->mover]);
}

tg_state tg_state_after(const tg_state *state, const tg_contest *contest, int move,
                        tg_sites captured)
{
    int mover = state->mover;
    tg_state next = *state;
    next.mover = !mover;
    next.last = move;
    next.ko = TG_NO_SITE;
    next.is_awaited =
        move == TG_SITE_PASS && mover == contest->hunter && tg_may_wait(contest, state);
    if (move == TG_SITE_PASS) {
        next.threats = state->is_awaited ? 0 : state->threats;
        return next;
    }
    next.stones[mover] |= tg_site(move);
    next.hash ^= contest->field->keys[mover][move];
    if (tg_any(captured)) {
        next.stones[!mover] &= ~captured;
        next.hash ^= hash_of(contest->field, !mover, captured);
        if (takes_ko(state, contest, move, captured))
            next.ko = tg_lowest(captured);
        if (move == state->ko)
            next.threats -= tg_in_favour_of(mover, 1);
    }
    return next;
}

void tg_scene_play(tg_scene *to, const tg_scene *from, const tg_contest *contest, int move)
{
    int mover = from->state.mover, other = !mover, own = 0, theirs = 0;
    bool is_play = move != TG_SITE_PASS;
    tg_sites stone = is_play ? tg_site(move) : TG_NO_SITES, captured = TG_NO_SITES;
    tg_solver_chain joined = {stone, is_play ? contest->field->adjacent[move] : TG_NO_SITES};
    for (int i = 0; i < from->count[mover]; i++) {
        const tg_solver_chain *chain = &from->chains[mover][i];
        if (tg_any(chain->border & stone)) {
            joined.stones |= chain->stones;
            joined.border |= chain->border;
        } else {
            to->chains[mover][own++] = *chain;
        }
    }
    if (is_play)
        to->chains[mover][own++] = (tg_solver_chain){joined.stones, joined.border & ~joined.stones};

    tg_sites empty = from->empty & ~stone;
    for (int i = 0; i < from->count[other]; i++) {
        const tg_solver_chain *chain = &from->chains[other][i];
        if (tg_any(chain->border & empty) || tg_is_anchored(contest, other, chain))
            to->chains[other][theirs++] = *chain;
        else
            captured |= chain->stones;
    }
    to->count[mover] = own;
    to->count[other] = theirs;
    to->empty = empty | captured;
    to->state = tg_state_after(&from->state, contest, move, captured);
}
