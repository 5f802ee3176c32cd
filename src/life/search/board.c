#include "life/search/board.h"

tg_objective tg_objective_on(const tg_search_area *area, tg_aim aim, int defender, int prover)
{
    tg_objective objective = {
        .area = area, .aim = aim, .defender = defender, .attacker = !defender, .prover = prover};
    objective.default_winner = aim == TG_AIM_CAPTURE ? defender : !defender;
    for (int side = 0; side < 2; side++) {
        if (area->target[side] != TG_NO_SITE)
            objective.targets |= tg_site(area->target[side]);
        objective.safe_sites[side] = area->walled[side];
        if (side != prover)
            objective.safe_sites[side] |=
                prover == TG_NO_SIDE ? area->guessed[side] : area->boundary;
    }
    return objective;
}

static uint64_t hash_of(const tg_search_area *area, int side, tg_sites stones)
{
    uint64_t hash = 0;
    for (int site; (site = tg_take_site(&stones)) >= 0;)
        hash ^= area->keys[side][site];
    return hash;
}

tg_state tg_state_at_start(const tg_search_area *area, int mover)
{
    return (tg_state){.stones = {area->stones[0], area->stones[1]},
                      .hash = hash_of(area, 0, area->stones[0]) ^ hash_of(area, 1, area->stones[1]),
                      .mover = mover,
                      .ko = TG_NO_SITE,
                      .last = TG_SITE_PASS};
}

void tg_board_set(tg_area_board *board, const tg_search_area *area, const tg_state *state)
{
    board->state = *state;
    board->empty = area->all & ~state->stones[0] & ~state->stones[1];
    for (int side = 0; side < 2; side++) {
        board->count[side] = 0;
        for (tg_sites rest = state->stones[side]; tg_any(rest);) {
            tg_sites stones = tg_flood(area, tg_site(tg_lowest(rest)), rest);
            board->chains[side][board->count[side]++] =
                (tg_solver_chain){stones, tg_around(area, stones) & ~stones};
            rest &= ~stones;
        }
    }
}

tg_sites tg_board_captures(const tg_area_board *board, const tg_objective *objective, int site)
{
    int other = !board->state.mover;
    tg_sites captured = TG_NO_SITES, stone = tg_site(site);
    for (int i = 0; i < board->count[other]; i++) {
        const tg_solver_chain *chain = &board->chains[other][i];
        if (!tg_any((chain->border & board->empty) ^ stone) && !tg_is_safe(objective, other, chain))
            captured |= chain->stones;
    }
    return captured;
}

/* The sites that touch a point whose colour a proof does not know. */
static tg_sites beside_unknown(const tg_objective *objective, const tg_state *state)
{
    const tg_search_area *area = objective->area;
    return area->boundary | tg_around(area, tg_unknown_sites(objective, state));
}

static bool takes_ko(const tg_state *state, const tg_objective *objective, int move,
                     tg_sites captured)
{
    if (tg_several(captured) || tg_has(objective->safe_sites[state->mover], move) ||
        tg_any(objective->area->adjacent[move] & ~state->stones[!state->mover]))
        return false;
    return state->mover != objective->prover || !tg_has(beside_unknown(objective, state), move);
}

/* A chain of the prover's that touches the unknown may have a liberty there. When it loses its last
 * known one its points become unknown, and the search gives them to the opponent. */
static void capture(tg_state *next, const tg_state *state, const tg_objective *objective, int move,
                    tg_sites captured)
{
    const tg_search_area *area = objective->area;
    int mover = state->mover;
    tg_sites doubtful = TG_NO_SITES;
    if (objective->prover == !mover)
        doubtful = tg_flood(area, captured & beside_unknown(objective, state), captured);
    next->stones[!mover] &= ~captured;
    next->stones[mover] |= doubtful;
    next->hash ^= hash_of(area, !mover, captured) ^ hash_of(area, mover, doubtful);
    if (!tg_any(doubtful) && takes_ko(state, objective, move, captured))
        next->ko = tg_lowest(captured);
    if (move == state->ko)
        next->threats = tg_in_favour_of(mover, tg_lead_after_retaking(tg_lead_of_mover(state)));
}

tg_state tg_state_after(const tg_state *state, const tg_objective *objective, int move,
                        tg_sites captured)
{
    int mover = state->mover;
    tg_state next = *state;
    next.mover = !mover;
    next.last = move;
    next.ko = TG_NO_SITE;
    if (move == TG_SITE_PASS) {
        next.threats = tg_in_favour_of(
            mover, tg_lead_after_passing(tg_lead_of_mover(state), mover == objective->attacker));
        next.free_moves -= objective->counts_free_moves && mover != objective->prover;
        return next;
    }
    next.stones[mover] |= tg_site(move);
    next.hash ^= objective->area->keys[mover][move];
    if (tg_any(captured))
        capture(&next, state, objective, move, captured);
    return next;
}

void tg_board_play(tg_area_board *to, const tg_area_board *from, const tg_objective *objective,
                   int move)
{
    int mover = from->state.mover, other = !mover, own = 0, theirs = 0;
    bool is_play = move != TG_SITE_PASS;
    tg_sites stone = is_play ? tg_site(move) : TG_NO_SITES, captured = TG_NO_SITES;
    tg_solver_chain joined = {stone, is_play ? objective->area->adjacent[move] : TG_NO_SITES};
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
        if (tg_any(chain->border & empty) || tg_is_safe(objective, other, chain))
            to->chains[other][theirs++] = *chain;
        else
            captured |= chain->stones;
    }
    to->count[mover] = own;
    to->count[other] = theirs;
    to->empty = empty | captured;
    to->state = tg_state_after(&from->state, objective, move, captured);
    if (tg_any(captured & to->state.stones[mover]))
        tg_board_set(to, objective->area, &to->state);
}
