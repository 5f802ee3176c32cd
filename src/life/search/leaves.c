#include "life/search/leaves.h"

#include "life/search/dead_shape.h"
#include "life/search/zone.h"

/* Keeps the regions that border only on living stones. Returns how many are left. */
static int keep_regions(tg_solver_chain *regions, int count, tg_sites living)
{
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (!tg_any(regions[i].border & ~living))
            regions[kept++] = regions[i];
    return kept;
}

/* Two regions all of whose empty sites are liberties of the chain, with their borders; or none. */
static tg_sites two_eyes(const tg_solver_chain *chain, const tg_solver_chain *regions, int count,
                         tg_sites empty)
{
    tg_sites eyes = TG_NO_SITES;
    for (int i = 0, found = 0; i < count; i++) {
        if (tg_any(regions[i].stones & empty & ~chain->border))
            continue;
        eyes |= regions[i].stones | regions[i].border;
        if (++found == 2)
            return eyes;
    }
    return TG_NO_SITES;
}

/* The regions that the defender's stones enclose, and in which every empty site is a liberty. */
static int find_small_regions(tg_solver_chain *regions, const tg_area_board *board,
                              const tg_objective *objective)
{
    const tg_search_area *area = objective->area;
    tg_sites own = board->state.stones[objective->defender], rest = area->all & ~own;
    tg_sites leaks = (board->empty & ~tg_around(area, own)) |
                     (rest & (area->boundary | area->walled[objective->attacker]));
    rest &= ~(leaks | tg_around(area, leaks));
    if (!tg_several(rest & board->empty))
        return 0;
    int count = 0;
    while (tg_any(rest)) {
        tg_sites region = tg_flood(area, tg_site(tg_lowest(rest)), rest);
        tg_sites border = tg_around(area, region) & ~region;
        if (!tg_any(border & ~own))
            regions[count++] = (tg_solver_chain){region, border};
        rest &= ~region;
    }
    return count;
}

/* Benson's test, as in tactics/unconditional.c but on sets, and with safe chains alive.
 * Returns the chains and eyes that the defender's life rests on, or nothing. */
static tg_sites unconditional_life(const tg_assessment *assessment, const tg_area_board *board,
                                   const tg_objective *objective)
{
    tg_solver_chain regions[TG_MAX_SITES];
    int count = find_small_regions(regions, board, objective), side = objective->defender;
    const tg_solver_chain *chains = board->chains[side];
    tg_sites unsafe = ~assessment->safe[side];
    for (int before = -1; count != before;) {
        if (!tg_any(two_eyes(assessment->target, regions, count, board->empty)))
            return TG_NO_SITES;
        tg_sites living = assessment->safe[side];
        for (int i = 0; i < board->count[side]; i++)
            if (tg_any(two_eyes(&chains[i], regions, count, board->empty)))
                living |= chains[i].stones;
        before = count;
        count = keep_regions(regions, count, living);
    }
    tg_sites zone = assessment->target->stones, done = TG_NO_SITES;
    while (tg_any(zone & unsafe & board->state.stones[side] & ~done)) {
        int site = tg_lowest(zone & unsafe & board->state.stones[side] & ~done);
        const tg_solver_chain *chain = tg_board_chain(board, side, site);
        zone |= two_eyes(chain, regions, count, board->empty);
        done |= chain->stones;
    }
    return zone;
}

static void settle(tg_assessment *assessment, int winner, tg_sites zone)
{
    assessment->winner = winner;
    assessment->zone = zone;
}

/* A side's target is off the board. That is final, unless it was one stone and its owner can put it
 * back at once, by a capture.
 *
 *     . X O .        White has taken a stone at a, by playing o. Black takes back at a. That is a
 *     X o a O        ko here, and a snapback if o has joined other stones.
 *     . X O .
 */
static void judge_capture(tg_assessment *assessment, const tg_area_board *board,
                          const tg_objective *objective, int side)
{
    const tg_search_area *area = objective->area;
    int site = area->target[side];
    tg_sites zone = tg_site(site);
    if (area->is_lone[side] && board->state.mover == side && tg_has(board->empty, site)) {
        if (!tg_any(area->adjacent[site] & ~board->state.stones[!side]) &&
            tg_any(tg_board_captures(board, objective, site))) {
            assessment->put_back = site;
            return;
        }
        zone = tg_zone_of_barred(board, objective, site);
    }
    settle(assessment, !side, zone);
}

/* Looks for a play that gives the defender enough liberties, or safety, at once. */
static void find_run(tg_assessment *assessment, const tg_area_board *board,
                     const tg_objective *objective)
{
    const tg_solver_chain *chains = board->chains[objective->defender];
    tg_sites rest = assessment->target->border & board->empty;
    for (int site; (site = tg_take_site(&rest)) >= 0;) {
        tg_solver_chain joined = {tg_site(site), objective->area->adjacent[site]};
        for (const tg_solver_chain *chain = chains;
             chain < chains + board->count[objective->defender]; chain++) {
            if (tg_has(chain->border, site)) {
                joined.stones |= chain->stones;
                joined.border |= chain->border;
            }
        }
        tg_sites liberties = joined.border & board->empty & ~joined.stones;
        bool is_safe = tg_is_safe(objective, objective->defender, &joined);
        if (is_safe || tg_size(liberties) >= objective->enough_liberties) {
            assessment->move = site;
            settle(assessment, objective->defender,
                   is_safe ? joined.stones : joined.stones | liberties);
            return;
        }
    }
}

static void judge_liberties(tg_assessment *assessment, const tg_area_board *board,
                            const tg_objective *objective)
{
    const tg_solver_chain *defender = assessment->target;
    tg_sites liberties = defender->border & board->empty;
    bool may_return =
        objective->area->is_lone[objective->defender] && !tg_several(defender->stones);
    if (!tg_several(liberties) && board->state.mover == objective->attacker && !may_return &&
        tg_lowest(liberties) != board->state.ko) {
        assessment->move = tg_lowest(liberties);
        settle(assessment, objective->attacker, defender->stones | defender->border);
    } else if (objective->enough_liberties && tg_size(liberties) >= objective->enough_liberties) {
        settle(assessment, objective->defender, defender->stones | liberties);
    } else if (objective->enough_liberties && board->state.mover == objective->defender) {
        find_run(assessment, board, objective);
    }
}

static void judge_eyes(tg_assessment *assessment, const tg_area_board *board,
                       const tg_objective *objective)
{
    int attacker = objective->attacker, rival = objective->area->target[attacker];
    tg_sites dead_shape = tg_dead_shape(assessment, board, objective);
    bool has_time = !objective->enough_liberties &&
                    (rival == TG_NO_SITE || tg_has(assessment->safe[attacker], rival));
    if (has_time && tg_any(dead_shape)) {
        settle(assessment, attacker, dead_shape);
    } else if (tg_several(assessment->eyes)) {
        tg_sites zone = unconditional_life(assessment, board, objective);
        if (tg_any(zone))
            settle(assessment, objective->defender, zone);
    }
}

void tg_assess(tg_assessment *assessment, const tg_area_board *board, const tg_objective *objective)
{
    int defender = objective->defender, rival = objective->area->target[objective->attacker];
    *assessment = (tg_assessment){.winner = TG_NO_SIDE, .move = TG_NO_SITE, .put_back = TG_NO_SITE};
    assessment->target = tg_board_chain(board, defender, objective->area->target[defender]);
    for (int side = 0; side < 2; side++)
        assessment->connections[side] =
            tg_board_connections(board, objective, side, &assessment->safe[side]);

    if (board->state.free_moves < 0)
        settle(assessment, !objective->prover, TG_NO_SITES);
    else if (!assessment->target)
        judge_capture(assessment, board, objective, defender);
    else if (rival != TG_NO_SITE && !tg_has(board->state.stones[objective->attacker], rival))
        judge_capture(assessment, board, objective, objective->attacker);
    else if (tg_is_safe(objective, defender, assessment->target))
        settle(assessment, defender, assessment->target->stones);
    else
        judge_liberties(assessment, board, objective);
    if (assessment->winner == TG_NO_SIDE && assessment->put_back == TG_NO_SITE)
        judge_eyes(assessment, board, objective);
    if (assessment->winner == objective->attacker && assessment->target)
        assessment->by_boundary = tg_any((assessment->target->stones | assessment->enclosure) &
                                         objective->area->boundary);
    if (assessment->winner >= 0)
        assessment->zone = tg_zone_close(board, objective, assessment->winner,
                                         assessment->zone | objective->targets);
}
