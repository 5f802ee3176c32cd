/* Which searches a review wants, and how long they are.
 *
 *   1. Each position of the main line gets a first look.
 *   2. The positions whose leads are the most uncertain get a second look, which is longer.
 *   3. So do those round each move that would be listed. That may clear those moves and put others
 *      under suspicion.
 *   4. So does the position after each better move, which must bear out what that move promised.
 *      It has the same player to move as the one after the move played, and the same effort spent
 *      on it, so the two compare fairly.
 *   5. Steps 3 and 4 repeat until the list stands, or the budget is spent.
 *
 * Each step is a round of searches that do not depend on one another. The next round is chosen only
 * when all their results are in, so the order in which those come changes nothing. */
#include <math.h>

#include "engine/evaluation.h"
#include "network/network.h"
#include "review/review.h"

enum {
    UNCERTAIN_PART = 12 /* one position in this many gets a second look in step 2 */
};

/* The usual first look takes about the same time on any board and with any network, within bounds.
 * On 19x19 it is this many multiplications, or this many playouts. */
static const double USUAL_MULTIPLICATIONS = 4.6e9, USUAL_PLAYOUTS = 600, USUAL_POINTS = 361;

/* What a visit costs beside the network, in multiplications; and the evaluations that a search
 * makes beside its visits. */
static const double COST_OF_A_VISIT = 14e6, EXTRA_EVALUATIONS = 2;

enum {
    FEWEST_PLAYOUTS = 4,
    MOST_PREDICTIONS = 150,
    MOST_PLAYOUTS = 3000,
    PREDICTIONS_FOR_A_REASON = 128,
    PLAYOUTS_FOR_A_REASON = 512
};

int64_t tg_review_usual_visits(const tg_review_options *review, const tg_game *game)
{
    const tg_engine_options *options = &review->engine;
    double effort = review->effort ? review->effort : 1;
    double scale = effort * USUAL_POINTS / tg_graph_point_count(tg_game_graph(game));
    if (!tg_engine_wants_network(options, game))
        return llround(fmax(FEWEST_PLAYOUTS, fmin(scale * USUAL_PLAYOUTS, MOST_PLAYOUTS)));
    double cost = options->network ? (double)tg_network_describe(options->network).multiplications
                                   : (double)TG_BUILTIN_COST;
    double visits = scale * USUAL_MULTIPLICATIONS / (cost + COST_OF_A_VISIT) - EXTRA_EVALUATIONS;
    return llround(fmax(1, fmin(visits, MOST_PREDICTIONS)));
}

tg_status tg_review_engine_visits(int64_t *out, const tg_engine *engine, const tg_game *game,
                                  double effort, tg_error *err)
{
    tg_review_options options = {.engine.only_playouts = !tg_engine_has_network_for(engine, game),
                                 .effort = effort};
    tg_status status =
        options.engine.only_playouts
            ? TG_OK
            : tg_judge_network(&options.engine.network, tg_engine_judge(engine), err);
    *out = tg_review_usual_visits(&options, game);
    return status;
}

/* As a second look, but less where first looks are long: a small board's game has few of those, and
 * its reasons would add much to its time. */
int64_t tg_review_reason_visits(int64_t visits, bool uses_network)
{
    int64_t enough = uses_network ? PREDICTIONS_FOR_A_REASON : PLAYOUTS_FOR_A_REASON;
    return TG_MIN(TG_SECOND_LOOK * visits, TG_MAX(visits, enough));
}

static void want_search(tg_review_state *r, const tg_review_position *at, tg_point move,
                        tg_look *destination, int64_t visits)
{
    r->destinations[r->view.wanted_count] = destination;
    r->wanted[r->view.wanted_count++] = (tg_review_search){at->steps, at->colour, move, visits};
}

static void want_second_look(tg_review_state *r, tg_review_position *at)
{
    if (!at->wants_second_look)
        want_search(r, at, TG_NO_POINT, &at->second_look, TG_SECOND_LOOK * r->view.visits);
    at->wants_second_look = true;
}

static void want_first_looks(tg_review_state *r)
{
    for (tg_review_position *at = r->positions; at < r->positions + r->position_count; at++)
        want_search(r, at, TG_NO_POINT, &at->first_look, r->view.visits);
    r->suspects_left = TG_SUSPECTS_A_MISTAKE * r->most_mistakes;
}

/* Not where the game is decided, as nothing hangs on those leads. */
static void want_uncertain_positions(tg_review_state *r)
{
    int32_t count = 0;
    for (int32_t i = 0; i < r->view.move_count; i++)
        if (r->moves[i].assessment <= TG_ASSESSMENT_MISTAKE)
            r->ranking[count++] = (tg_ranked){r->moves[i].after->uncertainty, i};
    tg_sort_ranking(r->ranking, count);
    for (int32_t i = 0; i < count / UNCERTAIN_PART; i++)
        want_second_look(r, r->states[r->ranking[i].index].after);
}

static void want_suspects(tg_review_state *r)
{
    for (int32_t i = 0; i < r->view.mistake_count && r->suspects_left; i++) {
        int32_t index = r->mistakes[i] - 1;
        if (r->moves[index].assessment != TG_ASSESSMENT_SUSPECT)
            continue;
        r->suspects_left--;
        r->examined[r->examined_count++] = index;
        want_second_look(r, r->states[index].before);
        want_second_look(r, r->states[index].after);
    }
    r->is_at_step_3 = r->examined_count > 0;
}

/* Also for a move that step 3 has cleared, as later results may bring it back. */
static void want_better_moves(tg_review_state *r)
{
    for (int32_t i = 0; i < r->examined_count; i++) {
        tg_review_position *before = r->states[r->examined[i]].before;
        const tg_appraisal *found = &before->second_look.found;
        if (found->line_length && found->line[0] != r->moves[r->examined[i]].point)
            want_search(r, before, found->line[0], &before->after_best,
                        TG_SECOND_LOOK * r->view.visits);
    }
    r->is_at_step_3 = false;
}

static void begin_step(tg_review_state *r)
{
    if (r->is_at_step_3) {
        want_better_moves(r);
        return;
    }
    while (r->examined_count)
        r->states[r->examined[--r->examined_count]].has_second_look = true;
    tg_review_estimate_leads(r);
    tg_review_list_mistakes(r, true);
    if (r->rounds == 2)
        want_uncertain_positions(r);
    if (!r->view.wanted_count)
        want_suspects(r);
}

double tg_review_plain_share_done(const tg_review *view, int64_t visits)
{
    const tg_review_state *r = (const tg_review_state *)view;
    double of_rest = fmin(1, (r->visits_made + (double)visits) / fmax(1, r->visits_expected));
    return r->done_at_estimate + (1 - r->done_at_estimate) * of_rest;
}

/* It allows for half of the suspects that the budget has left, with three looks each. */
static void estimate_work(tg_review_state *r)
{
    double later_looks =
        1.5 * TG_MIN(r->suspects_left, r->view.move_count) + r->is_at_step_3 * r->examined_count;
    if (r->rounds == 1)
        later_looks += (double)r->position_count / UNCERTAIN_PART;
    r->done_at_estimate = tg_review_plain_share_done(&r->view, 0);
    r->visits_expected = later_looks * TG_SECOND_LOOK * (double)r->view.visits;
    for (int32_t i = 0; i < r->view.wanted_count; i++)
        r->visits_expected += (double)r->wanted[i].visits;
    r->visits_made = 0;
}

/* A step may need no search, so this goes on until one is wanted or the review is complete. */
void tg_review_begin_round(tg_review_state *r)
{
    if (!r->rounds++)
        want_first_looks(r);
    else
        do
            begin_step(r);
        while (!r->view.wanted_count && r->examined_count);
    estimate_work(r);
}
