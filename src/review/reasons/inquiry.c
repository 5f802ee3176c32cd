/* The searches that every reason rests on, and the order in which reasons are tried. */
#include <math.h>
#include <string.h>

#include "base/error.h"
#include "engine/evaluation.h"
#include "review/reasons/reasons.h"
#include "review/review.h"

enum {
    NEAR = 4,         /* steps along the lines */
    SHOWN_REPLIES = 5 /* of a search's line, whose later moves have had few visits */
};

/* A reason accounts for at least this share of the loss. */
static const double FAIR_PART = 0.5;

/* In points. A search that is less sure is in a fight that it cannot read, and no reason rests on
 * it alone. */
static const double MOST_UNCERTAINTY = 10;

/* A move gains little if it has at most this share of what the better move gains over none. */
static const double LITTLE_GAIN = 0.2;

static bool goes_on(const tg_inquiry *q)
{
    return !q->status && !(q->request.stop && tg_stop_is_raised(q->request.stop));
}

/* With TG_NO_POINT the player gives up the turn. That is no pass, which might end the game. */
static tg_status make_move(tg_inquiry *q, tg_sequel *sequel, tg_point move)
{
    tg_ruling ruling = {TG_LEGAL};
    tg_colour colour = q->request.colour;
    tg_status status = tg_game_copy(&sequel->game, q->game, q->err);
    if (status)
        return status;
    sequel->move = move;
    sequel->position = tg_game_position(sequel->game);
    if (move == TG_NO_POINT)
        return tg_game_set_turn(sequel->game, tg_opponent(colour), q->err);
    status = tg_game_force(sequel->game, colour, move, &ruling, q->err);
    if (status || ruling.reason == TG_LEGAL || ruling.reason >= TG_OUT_OF_TURN)
        return status;
    return TG_FAIL(q->err, TG_ERROR_ARGUMENT, "an illegal move (%s) cannot be explained",
                   tg_reason_name(ruling.reason));
}

/* Returns whether it was made. There is nothing to search where the rules end the game. */
static bool search(tg_inquiry *q, tg_sequel *sequel, tg_colour to_move, int64_t visits)
{
    const tg_request request = {to_move, visits, .analyse = true, .stop = q->request.stop};
    tg_answer answer = {0};
    if (!goes_on(q) || tg_game_phase(sequel->game) == TG_PHASE_OVER)
        return false;
    tg_engine_forget(q->engine);
    q->status = (sequel->ownership = TG_ARENA_NEW(&q->arena, float, q->graph->size))
                    ? tg_engine_search(&answer, q->engine, sequel->game, &request, q->err)
                    : TG_FAIL_MEMORY(q->err);
    if (!goes_on(q) || !answer.analysis)
        return false;
    tg_appraisal found = tg_review_appraisal(answer.analysis, q->engine, sequel->game);
    sequel->lead = tg_gain_for(q->request.colour, found.lead);
    sequel->uncertainty = found.uncertainty;
    sequel->line_length = found.line_length;
    memcpy(sequel->line, found.line, sizeof found.line);
    for (tg_point p = 0; p < q->graph->size; p++)
        sequel->ownership[p] =
            (to_move == q->request.colour ? 1.0F : -1.0F) * answer.analysis->ownership[p];
    return true;
}

static bool search_reply(tg_inquiry *q, tg_sequel *sequel)
{
    return search(q, sequel, tg_opponent(q->request.colour), q->request.visits);
}

/* Gives a sequel the lead and the ownership once the opponent has replied, by a shorter search. It
 * keeps its own if there is nothing to search. */
static void look_past_reply(tg_inquiry *q, tg_sequel *sequel)
{
    tg_sequel next = {0};
    tg_colour colour = q->request.colour;
    if (tg_reply(sequel) != TG_PASS && goes_on(q) &&
        !(q->status = tg_game_copy(&next.game, sequel->game, q->err)) &&
        !(q->status =
              tg_game_force(next.game, tg_opponent(colour), tg_reply(sequel), NULL, q->err)) &&
        search(q, &next, colour, (q->request.visits + 1) / 2)) {
        sequel->lead = next.lead;
        sequel->ownership = next.ownership;
    }
    tg_game_free(next.game);
}

static void find_priors(tg_inquiry *q)
{
    tg_game *game = NULL;
    tg_evaluation found;
    tg_colour colour = q->request.colour;
    if (!goes_on(q) || !tg_engine_has_network_for(q->engine, q->game) ||
        (q->status = tg_game_copy(&game, q->game, q->err)))
        return;
    if (colour != tg_game_to_move(game))
        q->status = tg_game_set_turn(game, colour, q->err);
    if (!q->status && tg_engine_evaluate(&found, q->engine, game)) {
        q->played_prior = expf(found.priors[tg_move_index(q->played.move, q->graph->size)]);
        q->better_prior = expf(found.priors[tg_move_index(q->better.move, q->graph->size)]);
    } else if (!q->status) {
        q->status = TG_FAIL_MEMORY(q->err);
    }
    tg_game_free(game);
}

bool tg_gains_little(tg_inquiry *q)
{
    if (!q->passed.game && goes_on(q) && !(q->status = make_move(q, &q->passed, TG_NO_POINT)))
        search_reply(q, &q->passed);
    return goes_on(q) && q->passed.ownership &&
           q->played.lead - q->passed.lead <= LITTLE_GAIN * (q->better.lead - q->passed.lead);
}

bool tg_is_fair_part(const tg_inquiry *q, double points)
{
    return points >= FAIR_PART * q->loss;
}

void tg_find_steps(tg_inquiry *q, tg_point from)
{
    for (tg_point p = 0; p < q->graph->size; p++)
        q->steps[p] = q->graph->size;
    q->steps[from] = 0;
    q->queue[0] = from;
    for (int32_t done = 0, count = 1; done < count; done++)
        TG_EACH_NEIGHBOUR (next, q->graph, q->queue[done])
            if (q->steps[next] == q->graph->size) {
                q->steps[next] = q->steps[q->queue[done]] + 1;
                q->queue[count++] = next;
            }
}

double tg_swing_near(tg_inquiry *q, tg_point point)
{
    double sum = 0;
    tg_find_steps(q, point);
    for (tg_point p = 0; p < q->graph->size; p++)
        sum += q->steps[p] <= NEAR ? tg_swing(q, p) : 0;
    return sum;
}

double tg_owned_share(const tg_position *position, tg_point stone, const tg_sequel *sequel)
{
    double sum = sequel->ownership[stone];
    for (tg_point p = position->next[stone]; p != stone; p = position->next[p])
        sum += sequel->ownership[p];
    return sum / position->chains[position->head[stone]].size;
}

bool tg_give_reading(tg_inquiry *q, tg_mistake_kind kind, const tg_sequel *shown,
                     const tg_reading *reading)
{
    tg_explanation *out = q->out;
    out->kind = kind;
    out->check = reading->check;
    out->line[0] = shown->move;
    out->line_length = TG_MIN(reading->line_length + 1, TG_MAX_EXPLAINING_LINE);
    memcpy(out->line + 1, reading->line, (size_t)(out->line_length - 1) * sizeof *out->line);
    return true;
}

bool tg_give_search(tg_inquiry *q, tg_mistake_kind kind, const tg_sequel *shown)
{
    tg_reading reading = {.line_length = TG_MIN(shown->line_length, SHOWN_REPLIES)};
    memcpy(reading.line, shown->line, sizeof shown->line);
    return tg_give_reading(q, kind, shown, &reading);
}

void tg_name_point(tg_inquiry *q, tg_point point)
{
    if (q->out->point_count < TG_MAX_EXPLAINED_POINTS)
        q->out->points[q->out->point_count++] = point;
}

void tg_name_chain(tg_inquiry *q, const tg_position *position, tg_point stone)
{
    tg_point next = stone;
    do
        tg_name_point(q, next);
    while ((next = position->next[next]) != stone);
}

/* From what teaches the most, and is checked the best, to the least. */
bool tg_find_reason(tg_inquiry *q)
{
    return tg_explain_by_ladder(q) || tg_explain_by_fate(q) || tg_explain_by_pass(q) ||
           tg_explain_by_waste(q) ||
           (tg_uncertainty(q) <= MOST_UNCERTAINTY &&
            (tg_explain_by_danger(q) || tg_explain_by_place(q)));
}

/* A loss or a swing that is gone once each move has had its reply was only the horizon of the
 * searches. */
static bool reason_stands(tg_inquiry *q)
{
    find_priors(q);
    if (!tg_has_margin(q))
        return false;
    look_past_reply(q, &q->played);
    look_past_reply(q, &q->better);
    return tg_has_margin(q);
}

static void inquire(tg_inquiry *q)
{
    if ((q->status = make_move(q, &q->played, q->request.played)) ||
        (q->status = make_move(q, &q->better, q->request.better)) ||
        q->request.played == q->request.better || !search_reply(q, &q->played) ||
        !search_reply(q, &q->better))
        return;
    q->out->loss = q->better.lead - q->played.lead;
    q->loss = q->request.loss > 0 ? q->request.loss : q->out->loss;
    if (q->out->loss >= tg_least_loss(q) && tg_find_reason(q) && !reason_stands(q))
        *q->out = (tg_explanation){
            .colour = q->request.colour, q->played.move, q->better.move, q->out->loss};
}

static tg_status choose_visits(tg_inquiry *q)
{
    int64_t usual;
    tg_status status = tg_review_engine_visits(&usual, q->engine, q->game, 0, q->err);
    q->request.visits = tg_review_reason_visits(usual, q->uses_network);
    return status;
}

static bool is_move(const tg_graph *graph, tg_point point)
{
    return point >= TG_PASS && point < graph->size;
}

tg_status tg_game_explain_mistake(tg_explanation *out, const tg_game *game, tg_engine *engine,
                                  const tg_explanation_request *request, tg_error *err)
{
    const tg_explanation none = {
        .colour = request->colour, .played = request->played, .better = request->better};
    tg_inquiry q = {game,
                    tg_game_position(game),
                    tg_game_graph(game),
                    *request,
                    engine,
                    tg_engine_has_network_for(engine, game),
                    .out = out,
                    .err = err};
    *out = none;
    if ((request->colour != TG_BLACK && request->colour != TG_WHITE) || request->visits < 0 ||
        !is_move(q.graph, request->played) || !is_move(q.graph, request->better))
        return TG_FAIL(err, TG_ERROR_ARGUMENT,
                       "a mistake has a colour, two moves on the board, and visits from 0 up");
    if (!(q.steps = TG_ARENA_NEW(&q.arena, int32_t, q.graph->size)) ||
        !(q.queue = TG_ARENA_NEW(&q.arena, tg_point, q.graph->size + 1)))
        q.status = TG_FAIL_MEMORY(err);
    else if (!request->visits)
        q.status = choose_visits(&q);
    if (!q.status)
        inquire(&q);
    if (!goes_on(&q))
        *out = none;
    tg_game_free(q.played.game);
    tg_game_free(q.better.game);
    tg_game_free(q.passed.game);
    tg_arena_release(&q.arena);
    return q.status;
}
