#include "life/search/moves.h"

#include "life/search/features.h"

/* The mover's view of a board, as sets, from which the features of every play follow. */
typedef struct mover_view {
    const tg_area_board *board;
    const tg_objective *objective;
    const tg_assessment *assessment;
    tg_sites beside[2][3]; /* by side: the liberties of unsafe chains with 1, 2 and 3 of them */
    tg_sites close;        /* within two steps of a target */
    tg_sites touching;     /* within one */
    int defender_liberties, role;
} mover_view;

static void look(mover_view *view)
{
    const tg_area_board *board = view->board;
    const tg_search_area *area = view->objective->area;
    for (int side = 0; side < 2; side++) {
        for (int i = 0; i < board->count[side]; i++) {
            const tg_solver_chain *chain = &board->chains[side][i];
            tg_sites liberties = chain->border & board->empty;
            if (tg_any(chain->stones & view->assessment->safe[side]))
                continue;
            int count = tg_size(liberties);
            if (count <= 3)
                view->beside[side][count - 1] |= liberties;
            if (tg_any(chain->stones & view->objective->targets))
                view->touching |= liberties;
            if (chain == view->assessment->target)
                view->defender_liberties = count < 4 ? count - 1 : 3;
        }
    }
    view->close = tg_around(area, view->touching);
    view->role = board->state.mover == view->objective->defender ? 0 : ROLE_SIZE;
}

static int fewest_liberties(const mover_view *view, int side, int site)
{
    int level = 0;
    while (level < 3 && !tg_has(view->beside[side][level], site))
        level++;
    return level;
}

static uint16_t particular(uint64_t a, uint64_t b)
{
    uint64_t mixed = (a * 0x9E3779B97F4A7C15U + b) * 0xBF58476D1CE4E5B9U >> 32;
    return PARTICULAR + (mixed * (TG_FEATURE_VALUES - PARTICULAR) >> 32);
}

static uint64_t digest(tg_sites set)
{
    uint64_t mixed = (set[0] ^ set[1] * 0x94D049BB133111EBU) * 0xD6E8FEB86659FD93U;
    return mixed ^ mixed >> 29;
}

static int nearness(const mover_view *view, int site)
{
    if (tg_has(view->touching, site))
        return 0;
    return !tg_has(view->assessment->enclosure, site) ? 3 : tg_has(view->close, site) ? 1 : 2;
}

/* Returns false if the play is suicide. */
static bool describe(uint16_t *features, const mover_view *view, int site)
{
    const tg_area_board *board = view->board;
    const tg_search_area *area = view->objective->area;
    int mover = board->state.mover, last = board->state.last, joins = 0;
    tg_sites stone = tg_site(site), adjacent = area->adjacent[site], border = adjacent;
    tg_sites own = board->state.stones[mover], theirs = board->state.stones[!mover];
    tg_sites captured = TG_NO_SITES, eyes = view->assessment->eyes, nearby = area->nearby[site];
    if (tg_has(view->beside[!mover][0], site))
        captured = tg_board_captures(board, view->objective, site);
    for (int i = 0; tg_any(adjacent & own) && i < board->count[mover]; i++) {
        if (tg_any(board->chains[mover][i].border & stone)) {
            border |= board->chains[mover][i].border;
            joins++;
        }
    }
    int liberties = tg_has(view->assessment->connections[mover], site)
                        ? 5
                        : tg_size_up_to(border & (board->empty | captured) & ~stone, 4);
    if (liberties == 0)
        return false;

    int answers = last == TG_SITE_PASS ? 2 : tg_has(adjacent, last) ? 0 : 2 - tg_has(nearby, last);
    int general[] = {
        RESULT + ((liberties - 1) * 2 + (joins > 0)) * 3 + tg_any(captured) + tg_several(captured),
        CONTACT +
            (fewest_liberties(view, mover, site) * 4 + fewest_liberties(view, !mover, site)) * 3 +
            (joins < 2 ? joins : 2),
        EYE + (tg_has(eyes, site) * 5 + tg_size_up_to(adjacent & eyes, 4)) * 5 +
            tg_size_up_to(adjacent & board->empty, 4),
        PLACE + (nearness(view, site) * 3 + answers) * 4 + view->defender_liberties,
        SHAPE + (tg_size_up_to(nearby & own, 3) * 4 + tg_size_up_to(nearby & theirs, 3)) * 6 +
            tg_size_up_to(nearby & eyes, 5)};
    for (int i = 0; i < 5; i++)
        features[i] = view->role + general[i];
    uint64_t move = area->keys[mover][site] + view->role;
    features[5] = particular(move, 0);
    features[6] = particular(move, 1 + last);
    features[7] = particular(move + liberties, digest(nearby & own) + 3 * digest(nearby & theirs));
    features[8] = particular(move + 8, digest(eyes));
    features[9] = particular(move + 9, digest(adjacent & own) + 3 * digest(adjacent & theirs) +
                                           5 * digest(nearby & eyes) + general[1]);
    return true;
}

static void add_pass(tg_candidates *candidates, const mover_view *view)
{
    tg_candidate *pass = &candidates->list[candidates->count++];
    pass->site = TG_SITE_PASS;
    for (int i = 0; i < TG_FEATURE_COUNT; i++)
        pass->features[i] = view->role + (i ? UNUSED : PASS);
}

/* The features of the board as a whole, from which its winner is guessed. */
static void describe_position(uint16_t position_features[TG_POSITION_FEATURE_COUNT],
                              const mover_view *view)
{
    const tg_area_board *board = view->board;
    const tg_objective *objective = view->objective;
    const tg_search_area *area = objective->area;
    const tg_state *state = &board->state;
    const tg_solver_chain *defender = view->assessment->target;
    const tg_solver_chain *rival =
        tg_board_chain(board, objective->attacker, area->target[objective->attacker]);
    tg_sites eyes = view->assessment->eyes, rim = tg_around(area, eyes);
    tg_sites nearby = state->last == TG_SITE_PASS ? TG_NO_SITES : area->nearby[state->last];
    int eye_count = tg_size_up_to(eyes, 15), pressure = state->ko != TG_NO_SITE;
    for (int i = 0; i < 4; i++)
        pressure = 2 * pressure + tg_any(view->beside[i % 2][i / 2]);
    uint64_t values[TG_POSITION_FEATURE_COUNT] = {
        (eye_count * 4 + tg_size_up_to(eyes & ~board->empty, 3)) * 9 + tg_size_up_to(eyes & rim, 8),
        view->defender_liberties * 64 + pressure,
        state->last,
        digest(eyes),
        digest(eyes) + 3 * digest(state->stones[objective->defender] & rim) +
            5 * digest(eyes & board->empty),
        digest(nearby & state->stones[0]) + 3 * digest(nearby & state->stones[1]) + state->last,
        (defender ? tg_size(defender->border & board->empty) : 0) * 64 +
            (rival ? tg_size(rival->border & board->empty) : 32 + eye_count),
        TG_MAX_SITES + tg_size(state->stones[0]) - tg_size(state->stones[1])};
    uint64_t who = (view->role + 1 + state->mover) * 16 + objective->aim * 8;
    for (int i = 0; i < TG_POSITION_FEATURE_COUNT; i++)
        position_features[i] = particular(who + i, values[i]);
}

static void list(tg_candidates *candidates, const tg_area_board *board,
                 const tg_objective *objective, const tg_assessment *assessment, tg_sites plays)
{
    const tg_state *state = &board->state;
    mover_view view = {.board = board, .objective = objective, .assessment = assessment};
    look(&view);
    candidates->count = 0;
    candidates->suicides = TG_NO_SITES;
    candidates->capturing = view.beside[!state->mover][0];
    candidates->pass_gains = tg_pass_gains(objective, state);
    /* A pass gains nothing but the standoff, the end of a ko ban, or time. */
    if (state->mover == objective->default_winner || state->ko != TG_NO_SITE ||
        candidates->pass_gains)
        add_pass(candidates, &view);

    describe_position(candidates->position_features, &view);
    if (assessment->put_back != TG_NO_SITE)
        plays = tg_site(assessment->put_back);
    if (state->ko != TG_NO_SITE && !tg_may_retake(tg_lead_of_mover(state)))
        plays &= ~tg_site(state->ko);
    for (int site; (site = tg_take_site(&plays)) >= 0;) {
        tg_candidate *candidate = &candidates->list[candidates->count];
        candidate->site = site;
        if (describe(candidate->features, &view, site))
            candidates->count++;
        else
            candidates->suicides |= tg_site(site);
    }
}

void tg_candidates_list(tg_candidates *candidates, const tg_area_board *board,
                        const tg_objective *objective, const tg_assessment *assessment,
                        tg_sites admitted)
{
    candidates->equivalents.count = 0;
    candidates->equivalents.can_fill = false;
    tg_sites plays =
        assessment->put_back == TG_NO_SITE
            ? tg_plays_to_search(&candidates->equivalents, board, objective, assessment)
            : TG_NO_SITES;
    candidates->deferred = assessment->put_back == TG_NO_SITE
                               ? plays & ~admitted & ~tg_near_plays(board, objective, assessment)
                               : TG_NO_SITES;
    list(candidates, board, objective, assessment, plays & ~candidates->deferred);
}

void tg_candidates_list_all(tg_candidates *candidates, const tg_area_board *board,
                            const tg_objective *objective, const tg_assessment *assessment)
{
    list(candidates, board, objective, assessment, board->empty);
}
