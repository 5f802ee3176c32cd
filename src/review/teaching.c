/* A move of a teaching game gets a glance, and only if that finds a large loss, a longer look. Then
 * the search for its reason compares it with the better move once more. A false alarm is worse than
 * a miss, so all three must agree. */
#include "review/teaching.h"

#include <math.h>
#include <string.h>

#include "base/error.h"
#include "engine/evaluation.h"
#include "review/review.h"

/* As shares of a review's first look, which suits the board and the network. A player is waiting,
 * perhaps with a phone. */
static const double GLANCE = 0.05, LONG_LOOK = 0.6;
static const double SHARE_AT_A_GLANCE = 0.6; /* of a large loss */
static const double STANDARD_ERRORS = 3;

/* A large loss on 19x19, in points: for a dan player, and more for each kyu. */
static const double LARGE_FOR_DAN = 5, MORE_A_KYU = 0.6, FULL_BOARD = 361;

/* A decisive lead: so many points or such a share of the board, and a share of its empty points. */
static const double LEAST_DECISIVE = 15, DECISIVE_SHARE = 0.08, SHARE_OF_EMPTY = 0.2;
static const double HANDICAP_STONE = 13; /* points, on an empty board */

enum {
    KYU_A_LEVEL = 4,
    QUIET_MOVES = 6,   /* of both players, after a mistake that was kept */
    FEWEST_VISITS = 2, /* for a best move */
    LONGEST_LINE = 5   /* beyond which so short a search is guessing */
};

double tg_large_loss(const tg_graph *graph, const tg_teaching *teaching)
{
    int32_t kyu =
        teaching->rank ? -teaching->rank : -TG_RANK_WEAKEST - KYU_A_LEVEL * (teaching->level - 1);
    kyu = TG_MAX(0, TG_MIN(kyu, -TG_RANK_WEAKEST));
    /* A small board has less to lose, but its fights are hardly smaller: hence the fourth root. */
    return (LARGE_FOR_DAN + MORE_A_KYU * kyu) *
           sqrt(sqrt(tg_graph_point_count(graph) / FULL_BOARD));
}

typedef struct looking {
    tg_engine *engine;
    const tg_stop *stop;
    tg_error *err;
    tg_request request;
    const tg_analysis *analysis; /* of the latest search */
} looking;

static tg_status choose_effort(looking *l, const tg_game *game, double effort)
{
    int64_t visits;
    tg_status status = tg_review_engine_visits(&visits, l->engine, game, effort, l->err);
    visits = TG_MAX(FEWEST_VISITS, visits);
    l->request = (tg_request){.visits = visits,
                              .analyse = true,
                              .stop = l->stop,
                              .seed = (uint64_t)visits}; /* so that the looks are independent */
    return status;
}

static tg_status look(tg_appraisal *out, looking *l, const tg_game *game)
{
    tg_answer answer;
    tg_engine_forget(l->engine);
    tg_status status = tg_engine_search(&answer, l->engine, game, &l->request, l->err);
    if (status)
        return status;
    *out = tg_review_appraisal(answer.analysis, l->engine, game);
    l->analysis = answer.analysis;
    return TG_OK;
}

/* The lead from which a colour has won. A handicap is given to make a game even, so the lead that
 * it brings decides nothing while the board is empty. */
static double decisive_lead(const tg_game *game, tg_colour colour)
{
    double points = tg_graph_point_count(tg_game_graph(game));
    const tg_position *position = tg_game_position(game);
    double empty = points - tg_position_colour_count(position, TG_BLACK) -
                   tg_position_colour_count(position, TG_WHITE);
    double given = colour == TG_BLACK ? HANDICAP_STONE * tg_game_handicap(game) : 0;
    return fmax(LEAST_DECISIVE, DECISIVE_SHARE * points) + SHARE_OF_EMPTY * empty +
           given * empty / points;
}

/* Gives the loss and the better move. The loss is 0 if the game was lost already or is still won.
 */
static tg_status weigh(tg_correction *out, looking *l, const tg_game *before, const tg_game *after,
                       double effort)
{
    tg_colour colour = out->reason.colour;
    tg_appraisal first, second;
    tg_status status;
    out->loss = 0;
    if ((status = choose_effort(l, after, effort)) || (status = look(&first, l, before)))
        return status;
    if (!first.line_length || first.line[0] == out->reason.played ||
        -tg_gain_for(colour, first.lead) >= decisive_lead(after, tg_opponent(colour)))
        return TG_OK;
    if ((status = look(&second, l, after)) ||
        tg_gain_for(colour, second.lead) >= decisive_lead(after, colour))
        return status;
    out->loss = tg_move_loss(colour, out->reason.played, &first, &second);
    /* Playouts are noisy, and their uncertainty is a standard error. */
    if (!tg_engine_has_network_for(l->engine, after) &&
        out->loss < STANDARD_ERRORS * hypot(first.uncertainty, second.uncertainty))
        out->loss = 0;
    out->reason.better = first.line[0];
    out->line_length = 1;
    while (out->line_length < TG_MIN(first.line_length, LONGEST_LINE) &&
           first.line[out->line_length] != TG_PASS)
        out->line_length++;
    memcpy(out->line, first.line, sizeof out->line);
    return TG_OK;
}

/* Where both players overlook one large point, every move loses it again. Whoever has seen that and
 * played on is not told again, and is left in peace for a few moves. */
static tg_status correct_loss(tg_correction *out, looking *l, const tg_game *before,
                              const tg_game *after, const tg_teaching *teaching)
{
    const tg_kept_mistake *kept = &teaching->kept;
    double large = tg_large_loss(tg_game_graph(after), teaching);
    int32_t since = tg_game_move_count(after) - kept->number;
    bool has_kept = kept->number && since >= 0;
    if (has_kept && since <= QUIET_MOVES)
        return TG_OK;
    tg_status status = weigh(out, l, before, after, GLANCE);
    if (status || out->loss < SHARE_AT_A_GLANCE * large)
        return status;
    status = weigh(out, l, before, after, LONG_LOOK);
    if (status || out->loss < large || (has_kept && out->reason.better == kept->better))
        return status;
    const tg_explanation_request wanted = {out->reason.colour, out->reason.played,
                                           out->reason.better, out->loss,
                                           l->request.visits,  l->stop};
    status = tg_game_explain_mistake(&out->reason, before, l->engine, &wanted, l->err);
    out->loss = fmin(out->loss, out->reason.loss);
    out->kind = out->loss >= large ? TG_CORRECTION_LOSS : TG_CORRECTION_NONE;
    return status;
}

tg_status tg_game_correct_move(tg_correction *out, const tg_game *game, tg_engine *engine,
                               const tg_teaching *teaching, tg_error *err)
{
    tg_step last = tg_game_step(game, tg_game_step_count(game) - 1);
    *out = (tg_correction){0};
    if (last.kind != TG_STEP_MOVE || tg_game_phase(game) != TG_PHASE_PLAY ||
        last.number == teaching->kept.number)
        return TG_OK;
    out->reason = (tg_explanation){.colour = last.colour, .played = last.point};
    tg_game *before;
    looking l = {engine, teaching->stop, err};
    tg_status status = tg_game_copy(&before, game, err);
    if (!status && tg_game_undo(before) && tg_game_phase(before) == TG_PHASE_PLAY &&
        tg_game_to_move(before) == last.colour)
        status = tg_game_rules(game)->first_capture ? tg_correct_capture_go(out, before, err)
                                                    : correct_loss(out, &l, before, game, teaching);
    tg_engine_forget(engine);
    tg_game_free(before);
    if (status || !out->kind || (l.stop && tg_stop_is_raised(l.stop)))
        *out = (tg_correction){0};
    return status;
}

/* A search does not know its own error, which grows with the lead and with the points that are
 * still open. A newer network knows the second part, as it is shown a close game. */
static double uncertainty_of(const tg_engine *engine, const tg_appraisal *found,
                             int32_t open_points)
{
    static const double OF_LEAD = 0.1, OF_OPEN_POINTS = 0.2;
    double open = tg_engine_knows_its_error(engine) ? 0 : OF_OPEN_POINTS * sqrt(open_points);
    return fmax(1, hypot(found->uncertainty, hypot(OF_LEAD * found->lead, open)));
}

tg_status tg_game_estimate_score(tg_score_estimate *out, float *ownership, const tg_game *game,
                                 tg_engine *engine, const tg_stop *stop, tg_error *err)
{
    *out = (tg_score_estimate){0};
    if (tg_game_rules(game)->first_capture)
        return TG_FAIL(err, TG_ERROR_STATE, "the first capture wins, so there is no score");
    if (tg_game_phase(game) != TG_PHASE_PLAY)
        return TG_FAIL(err, TG_ERROR_STATE, "the score is estimated only during play");
    looking l = {engine, stop, err};
    tg_appraisal found;
    tg_status status;
    if ((status = choose_effort(&l, game, LONG_LOOK)) || (status = look(&found, &l, game)))
        return status;
    int32_t size = tg_graph_point_count(tg_game_graph(game)), open = 0;
    for (tg_point p = 0; p < size; p++) {
        ownership[p] = (float)tg_gain_for(l.analysis->colour, l.analysis->ownership[p]);
        open += fabsf(ownership[p]) < TG_CLEAR_OWNERSHIP;
    }
    *out =
        (tg_score_estimate){found.lead, uncertainty_of(engine, &found, open), (double)open / size};
    tg_engine_forget(engine);
    return TG_OK;
}
