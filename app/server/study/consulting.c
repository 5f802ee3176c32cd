/* What the engine and the solver say about a node of a study. Each request is a short piece of
 * work, and nothing is kept: a review is as many requests as it has positions, so people take
 * turns, and it stops when its page does. */
#include <tengen/problem.h>

#include "server/study/asking.h"
#include "server/study/desk.h"
#include "service/json/life_and_death.h"

enum {
    USUAL_THOUGHT = 300,
    LONGEST_THOUGHT = 3000,
    MOST_CANDIDATES = 5,
    LONGEST_LINE = 10
};

static json_t *view_of_outlook(tg_colour mover, double lead, double win_rate, int64_t visits)
{
    bool is_black = mover == TG_BLACK;
    return json_outlook(is_black ? lead : -lead, is_black ? win_rate : 1 - win_rate, visits);
}

static json_t *view_of_analysis(const tg_graph *graph, const tg_analysis *a)
{
    json_t *object = view_of_outlook(a->colour, a->lead, a->win_rate, a->visits);
    json_t *best = json_array(), *ownership = json_array();
    for (int32_t i = 0; i < a->candidate_count && i < MOST_CANDIDATES; i++) {
        const tg_candidate *c = &a->candidates[i];
        json_t *move = view_of_outlook(a->colour, c->lead, c->win_rate, c->visits);
        int32_t length = c->variation_length < LONGEST_LINE ? c->variation_length : LONGEST_LINE;
        json_put(move, "point", json_point(graph, c->point));
        json_put(move, "line", json_points(graph, c->variation, length));
        json_array_append_new(best, move);
    }
    for (tg_point p = 0; p < tg_graph_point_count(graph); p++)
        json_array_append_new(
            ownership, json_rate(a->colour == TG_BLACK ? a->ownership[p] : -a->ownership[p]));
    json_put(object, "best", best);
    json_put(object, "ownership", ownership);
    return object;
}

static void analyse(desk *d)
{
    call *asker = d->errand.asker;
    tg_game *game = d->replay->game;
    tg_request request = {.analyse = true, .stop = asker->stop};
    request.time = field_time(&asker->given, "time", LONGEST_THOUGHT, USUAL_THOUGHT);
    tg_answer answer;
    tg_error err;
    if (*asker->given.fault)
        return;
    if (tg_engine_search(&answer, d->errand.engine, game, &request, &err)) {
        field_fault(&asker->given, "%s", err.message);
        return;
    }
    if (tg_stop_is_raised(asker->stop)) { /* perhaps before there was anything to tell */
        tg_engine_forget(d->errand.engine);
        return;
    }
    json_t *object = view_of_analysis(tg_game_graph(game), answer.analysis);
    bool has_network = tg_engine_wants_network(d->errand.options, game);
    json_put(object, "by", json_text(has_network ? "network" : "playouts"));
    reply(asker, MHD_HTTP_OK, object);
    tg_engine_forget(d->errand.engine); /* or positions would get unequal thought */
}

void analyse_node(visit *v)
{
    send_desk(v, &v->club->studying, analyse);
}

static json_t *view_of_finding(const tg_graph *graph, const tg_finding *finding)
{
    json_t *object = json_object();
    json_put_finding(object, graph, finding);
    json_put(object, "words", json_text(tg_fate_describe(finding->fate)));
    return object;
}

static json_t *view_of_solution(tg_game *game, const tg_solution *solution)
{
    json_t *findings = json_array();
    for (int32_t i = 0; i < solution->finding_count; i++)
        json_array_append_new(findings,
                              view_of_finding(tg_game_graph(game), &solution->findings[i]));
    return present(json_pack("{ss ss so so}", "status", tg_fate_name(solution->status), "words",
                             tg_fate_describe(solution->status), "findings", findings, "position",
                             view_of_game(game)));
}

/* The solver plays its best move, or else the one that resists longest. */
static tg_point reply_of(const tg_finding *finding)
{
    if (finding->move != TG_NO_POINT || finding->fate == TG_FATE_UNKNOWN)
        return finding->move;
    return finding->line_length ? finding->line[0] : TG_PASS;
}

/* The moves go to the solver too, since they may capture the stone that is asked about. */
static void play_out(call *asker, tg_game *game, tg_question question)
{
    fields *f = &asker->given;
    tg_game *start;
    tg_error err;
    require(tg_game_copy(&start, game, &err), &err);
    play_given_moves(f, game);
    tg_point moves[MOST_PLAYED_OUT];
    question.moves = moves;
    for (int32_t i = tg_game_step_count(start); i < tg_game_step_count(game); i++)
        if (tg_game_step(game, i).kind == TG_STEP_MOVE)
            moves[question.move_count++] = tg_game_step(game, i).point;
    tg_solution *solution = *f->fault ? NULL : ask_solver(f, start, question, false);
    if (solution) {
        json_t *object = view_of_solution(game, solution);
        json_put(object, "reply", view_of_reply(game, reply_of(solution->findings)));
        reply(asker, MHD_HTTP_OK, object);
    }
    tg_solution_free(solution);
    tg_game_free(start);
}

static void solve(desk *d)
{
    call *asker = d->errand.asker;
    fields *f = &asker->given;
    tg_game *game = d->replay->game;
    tg_colour first = field_colour(f, "to_play", TG_EMPTY);
    tg_point stones[2];
    tg_topic topic = read_subject(stones, f, tg_game_graph(game));
    if (!first && field(f, "moves"))
        field_fault(f, "moves need to_play, who makes the first");
    if (first && give_turn(game, first, f))
        play_out(asker, game, question_with(short_look(asker->stop), topic, stones));
    if (first || *f->fault)
        return;
    tg_solution *solution =
        ask_solver(f, game, question_with(long_look(asker->stop), topic, stones), true);
    if (solution)
        reply(asker, MHD_HTTP_OK, view_of_solution(game, solution));
    tg_solution_free(solution);
}

void solve_node(visit *v)
{
    send_desk(v, &v->club->studying, solve);
}
