#include "life/search/pruning.h"

enum {
    LEAST_RACER = 6 /* stones */
};

/* Studies the small parts that a chain cuts the area into. */
static bool add_eye_games(tg_pruning *pruning, const tg_objective *objective,
                          const tg_area_board *board, int side, tg_sites chain, tg_sites *taken)
{
    const tg_search_area *area = objective->area;
    tg_sites safe, own_safe, connections = tg_board_connections(board, objective, !side, &safe);
    tg_sites barred = tg_board_connections(board, objective, side, &own_safe) | objective->targets;
    tg_sites open = area->all & ~chain & ~safe, rest = tg_around(area, chain) & open;
    while (tg_any(rest) && pruning->eye_game_count < TG_MOST_EYE_GAMES) {
        tg_sites part = tg_flood(area, tg_site(tg_lowest(rest)), open);
        bool is_plain = !tg_any(part & ~(connections & board->empty & tg_around(area, chain)));
        rest &= ~part;
        if (tg_size(part) > TG_LARGEST_EYE_GAME || tg_size(part) < 3 || is_plain ||
            tg_any(part & (barred | *taken)))
            continue;
        tg_eye_game *eye_game = &pruning->eye_games[pruning->eye_game_count++];
        eye_game->side = side;
        eye_game->chain = chain;
        eye_game->sites = part;
        *taken |= part | chain;
        if (!tg_eye_game_study(eye_game, area, connections))
            return false;
    }
    return true;
}

/* The largest unsafe chain that has none of the given sites; a target counts as largest. */
static const tg_solver_chain *largest_chain(const tg_area_board *board,
                                            const tg_objective *objective, tg_sites done)
{
    const tg_solver_chain *largest = NULL;
    int most = LEAST_RACER - 1;
    for (int side = 0; side < 2; side++) {
        for (int i = 0; i < board->count[side]; i++) {
            const tg_solver_chain *chain = &board->chains[side][i];
            int size =
                tg_any(chain->stones & objective->targets) ? TG_MAX_SITES : tg_size(chain->stones);
            if (size > most && !tg_any(chain->stones & done) &&
                !tg_is_safe(objective, side, chain)) {
                most = size;
                largest = chain;
            }
        }
    }
    return largest;
}

bool tg_pruning_prepare(tg_pruning *pruning, const tg_search_area *area, tg_area_board *scratch)
{
    tg_objective objective = tg_objective_on(area, TG_AIM_CAPTURE, 0, TG_NO_SIDE);
    tg_state state = tg_state_at_start(area, 0);
    tg_sites taken = TG_NO_SITES, done = TG_NO_SITES;
    tg_board_set(scratch, area, &state);
    pruning->eye_game_count = 0;
    pruning->racers[0] = pruning->racers[1] = TG_NO_SITE;
    for (const tg_solver_chain *chain;
         (chain = largest_chain(scratch, &objective, done | taken));) {
        int site = tg_lowest(chain->stones), side = tg_has(state.stones[1], site);
        done |= chain->stones;
        if (pruning->racers[side] == TG_NO_SITE)
            pruning->racers[side] = site;
        if (!add_eye_games(pruning, &objective, scratch, side, chain->stones, &taken))
            return false;
    }
    return true;
}

/* The largest part of a set of empty sites that touches no other empty site; or with pruning, which
 * asks less, the sites that touch none outside the set. */
static tg_sites sealed_part(const tg_objective *objective, const tg_area_board *board, tg_sites set)
{
    if (!tg_several(set))
        return TG_NO_SITES;
    tg_sites open = tg_around(objective->area, board->empty & ~set) & set;
    set &= ~(objective->pruning ? open : tg_flood(objective->area, open, set));
    return tg_several(set) ? set : TG_NO_SITES;
}

/* Finds the plain outside liberties of each racer, and the plain shared ones. It makes no
 * difference which of them is filled, and a racer's owner has no reason to fill an outside one.
 * Returns the sites that need no candidate. */
static tg_sites find_equivalents(tg_equivalents *equivalents, const tg_area_board *board,
                                 const tg_objective *objective, const tg_assessment *assessment,
                                 const int racers[2])
{
    const tg_search_area *area = objective->area;
    tg_sites stones = board->state.stones[0] | board->state.stones[1], spare = TG_NO_SITES;
    tg_sites racing = TG_NO_SITES, shared = board->empty;
    for (int side = 0; side < 2; side++) {
        const tg_solver_chain *chain = tg_board_chain(board, side, racers[side]);
        if (!chain || tg_is_safe(objective, side, chain)) {
            shared = TG_NO_SITES;
            continue;
        }
        tg_sites plain = chain->border & board->empty & ~objective->safe_sites[side];
        tg_sites others = stones & ~chain->stones & ~assessment->safe[!side];
        tg_sites outside = sealed_part(
            objective, board, plain & assessment->connections[!side] & ~tg_around(area, others));
        if (tg_any(outside))
            equivalents->sets[equivalents->count++] = outside;
        spare |= side == board->state.mover ? outside : tg_but_lowest(outside);
        equivalents->can_fill |= side != board->state.mover && tg_any(outside);
        shared &= plain;
        racing |= chain->stones;
    }
    if (tg_several(shared)) {
        shared = sealed_part(objective, board, shared & ~tg_around(area, stones & ~racing));
        if (tg_any(shared))
            equivalents->sets[equivalents->count++] = shared;
        spare |= objective->pruning && equivalents->can_fill ? shared : tg_but_lowest(shared);
    }
    return spare;
}

static tg_sites follow_advice(tg_equivalents *equivalents, const tg_pruning *pruning,
                              const tg_area_board *board, const tg_objective *objective,
                              tg_sites plays)
{
    tg_sites equivalent = TG_NO_SITES;
    for (int i = 0; i < equivalents->count; i++)
        equivalent |= equivalents->sets[i];
    for (const tg_eye_game *eye_game = pruning->eye_games;
         eye_game < pruning->eye_games + pruning->eye_game_count; eye_game++) {
        tg_sites best;
        if (tg_any(eye_game->chain & ~board->state.stones[eye_game->side]))
            continue;
        bool may_put_off = equivalents->can_fill && eye_game->side != board->state.mover &&
                           tg_has(eye_game->chain, pruning->racers[eye_game->side]);
        if (tg_eye_game_advise(eye_game, &board->state, may_put_off, &best)) {
            plays &= ~eye_game->sites | best | equivalent;
            equivalents->sets[equivalents->count++] = eye_game->sites;
        } else if (objective->aim == TG_AIM_CAPTURE && eye_game->is_eye &&
                   eye_game->side == objective->defender &&
                   tg_any(eye_game->chain & objective->targets)) {
            *equivalents = (tg_equivalents){1, {objective->area->all}};
            return TG_NO_SITES; /* the defender cannot be taken, so nothing more matters */
        }
    }
    return plays;
}

/* The liberties of the chains beside a set that have at most so many. Adds those chains to it. */
static tg_sites weak_beside(const tg_area_board *board, const tg_objective *objective,
                            tg_sites *set, int most)
{
    tg_sites liberties = TG_NO_SITES, near = *set;
    for (int side = 0; side < 2; side++) {
        for (int i = 0; i < board->count[side]; i++) {
            const tg_solver_chain *chain = &board->chains[side][i];
            if (tg_any(chain->border & near) && tg_size(chain->border & board->empty) <= most &&
                !tg_is_safe(objective, side, chain)) {
                liberties |= chain->border & board->empty;
                *set |= chain->stones;
            }
        }
    }
    return liberties;
}

/* Chasing one chain: its liberties, the points of nets and jumps, and the weak chains about it. */
static tg_sites tactical_plays(const tg_area_board *board, const tg_objective *objective,
                               const tg_solver_chain *defender)
{
    tg_sites liberties = defender->border & board->empty, near = defender->stones | liberties;
    int count = tg_size(liberties);
    bool is_pressed =
        board->state.mover == objective->attacker && count + 1 >= objective->enough_liberties;
    tg_sites plays = liberties | weak_beside(board, objective, &near,
                                             is_pressed  ? 2
                                             : count < 2 ? 2
                                                         : count);
    plays |= weak_beside(board, objective, &near, is_pressed ? 1 : 2);
    return is_pressed ? plays : plays | (tg_around(objective->area, liberties) & board->empty);
}

/* In and beside the space for eyes that is close to the group, and at the weak chains there. */
static tg_sites eye_plays(const tg_area_board *board, const tg_objective *objective,
                          const tg_assessment *assessment)
{
    const tg_search_area *area = objective->area;
    tg_sites enclosure = assessment->enclosure;
    tg_sites close = tg_around(area, board->state.stones[objective->defender] & enclosure);
    close |= tg_around(area, close);
    return ((assessment->eyes | tg_around(area, assessment->eyes)) & close) |
           weak_beside(board, objective, &enclosure, 3);
}

tg_sites tg_near_plays(const tg_area_board *board, const tg_objective *objective,
                       const tg_assessment *assessment)
{
    if (objective->enough_liberties)
        return tactical_plays(board, objective, assessment->target);
    const tg_pruning *pruning = objective->advice;
    bool is_race = objective->area->target[objective->attacker] != TG_NO_SITE;
    tg_sites near = is_race ? board->empty : eye_plays(board, objective, assessment);
    for (int side = 0; pruning && side < 2; side++) {
        const tg_solver_chain *racer = tg_board_chain(board, side, pruning->racers[side]);
        near |= racer ? racer->border : TG_NO_SITES;
    }
    for (int i = 0; pruning && i < pruning->eye_game_count; i++)
        near |= pruning->eye_games[i].sites;
    return pruning && !objective->pruning
               ? follow_advice(&(tg_equivalents){0}, pruning, board, objective, near)
               : near;
}

tg_sites tg_plays_to_search(tg_equivalents *equivalents, const tg_area_board *board,
                            const tg_objective *objective, const tg_assessment *assessment)
{
    const tg_pruning *pruning = objective->pruning;
    if (objective->prover == !board->state.mover)
        return board->empty;
    if (pruning && objective->enough_liberties)
        return board->state.mover == objective->defender
                   ? board->empty
                   : tactical_plays(board, objective, assessment->target);
    tg_sites plays =
        board->empty & ~find_equivalents(equivalents, board, objective, assessment,
                                         pruning ? pruning->racers : objective->area->target);
    if (!pruning)
        return plays;
    plays = follow_advice(equivalents, pruning, board, objective, plays);
    /* What is put off is stood for by the outside liberties. */
    for (int i = 1; i < equivalents->count && equivalents->can_fill; i++)
        equivalents->sets[0] |= equivalents->sets[i];
    return plays;
}
