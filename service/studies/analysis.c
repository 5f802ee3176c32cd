/* What the engine and the solver say about one node of a study. Nothing of it is kept. */
#include "service/json/answers.h"
#include "service/json/board.h"
#include "service/requests/handlers.h"
#include "service/studies/fights.h"
#include "service/studies/study.h"

enum {
    USUAL_TIME = 300,
    LONGEST_TIME = 3000,
    MOST_CANDIDATES = 5,
    LONGEST_LINE = 10
};

static json_t *json_blacks_outlook(tg_colour mover, double lead, double win_rate, int64_t visits)
{
    bool is_black = mover == TG_BLACK;
    return json_outlook(is_black ? lead : -lead, is_black ? win_rate : 1 - win_rate, visits);
}

static json_t *json_analysis(const tg_graph *graph, const tg_analysis *a)
{
    json_t *object = json_blacks_outlook(a->colour, a->lead, a->win_rate, a->visits);
    json_t *best = json_array(), *ownership = json_array();
    for (int32_t i = 0; i < a->candidate_count && i < MOST_CANDIDATES; i++) {
        const tg_candidate *c = &a->candidates[i];
        json_t *move = json_blacks_outlook(a->colour, c->lead, c->win_rate, c->visits);
        int32_t length = c->variation_length < LONGEST_LINE ? c->variation_length : LONGEST_LINE;
        json_put(move, "point", json_point(graph, c->point));
        json_put(move, "line", json_points(graph, c->variation, length));
        json_add(best, move);
    }
    for (tg_point p = 0; p < tg_graph_point_count(graph); p++)
        json_add(ownership, json_rate(a->colour == TG_BLACK ? a->ownership[p] : -a->ownership[p]));
    json_put(object, "best", best);
    json_put(object, "ownership", ownership);
    return object;
}

/* As in a review, an illegal move and a handicap stone are not. */
static bool is_last_move_judged(const tg_replay *line)
{
    const tg_game *game = line->game;
    const tg_position *position = tg_game_position(game);
    return !(line->illegal_count &&
             line->illegal[line->illegal_count - 1].number == tg_game_move_count(game)) &&
           (tg_game_handicap(game) < 2 || tg_position_colour_count(position, TG_WHITE) ||
            tg_position_colour_count(position, TG_BLACK) > tg_game_handicap(game));
}

/* Adds what the node's move lost, by a search of the position before it. */
static void put_loss(json_t *object, open_study *study, tg_request wanted,
                     const tg_appraisal *after)
{
    const tg_node *node = study->replay->node, *parent = tg_node_parent(node);
    tg_engine *engine = study->job->engine;
    tg_replay *line = NULL;
    tg_answer answer;
    tg_point point;
    tg_engine_forget(engine);
    wanted.colour = tg_record_move(study->record, node, &point);
    if (wanted.colour && parent &&
        !fails(tg_record_replay(&line, study->record, parent, NULL, NULL)) &&
        !fails(tg_engine_search(&answer, engine, line->game, &wanted, NULL)) &&
        !tg_stop_is_raised(wanted.stop)) {
        tg_appraisal before = tg_appraisal_of(answer.analysis);
        tg_point best = before.line_length ? before.line[0] : TG_NO_POINT;
        json_put(object, "loss", json_rate(tg_move_loss(wanted.colour, point, &before, after)));
        json_put(object, "best_move", json_point(tg_record_graph(study->record), best));
    }
    tg_replay_free(line);
}

static void analyse(open_study *study)
{
    job *j = study->job;
    const tg_game *game = study->replay->game;
    tg_request wanted = {.analyse = true, .stop = j->stop};
    wanted.time = field_time(&j->io, "time", LONGEST_TIME, USUAL_TIME);
    bool wants_loss = field_flag(&j->io, "loss", false);
    tg_answer answer;
    tg_error err;
    /* A search may be stopped before it has anything to tell. */
    if (!is_refused(&j->io) &&
        succeeds(&j->io, tg_engine_search(&answer, j->engine, game, &wanted, &err), &err) &&
        !tg_stop_is_raised(j->stop)) {
        json_t *object = json_analysis(tg_game_graph(game), answer.analysis);
        tg_appraisal after = tg_appraisal_of(answer.analysis);
        bool has_network = tg_engine_wants_network(j->options, game);
        json_put(object, "by", json_text(has_network ? "network" : "playouts"));
        if (wants_loss && is_last_move_judged(study->replay))
            put_loss(object, study, wanted, &after);
        respond(&j->io, STATUS_OK, object);
    }
    tg_engine_forget(j->engine); /* or a position would gain from the search before it */
}

void search_analysis(job *j)
{
    with_study(j, analyse);
}

void analyse_node(request *r)
{
    start_study_search(r, search_analysis);
}

static json_t *json_solution(tg_game *game, const tg_question *question, tg_solution *solution)
{
    life_query query = {game, TG_LABELS_STANDARD, *question, solution};
    json_t *findings = json_array();
    if (tg_solution_is_no_race(&query.is_no_race, tg_game_position(game), question, solution, NULL))
        note_out_of_memory();
    for (int32_t i = 0; i < solution->finding_count; i++) {
        json_t *finding = json_object();
        json_put_finding(finding, tg_game_graph(game), &solution->findings[i]);
        json_put(finding, "words", json_text(fate_words(&query, solution->findings[i].fate)));
        json_add(findings, finding);
    }
    return json_pack("{ss so sb ss so so}", "status", tg_fate_name(solution->status),
                     "status_basis", json_basis(status_basis(solution)), "no_race",
                     query.is_no_race, "words", fate_words(&query, solution->status), "findings",
                     findings, "position", json_position(game));
}

static tg_question read_question(job *j, const tg_graph *graph, bool is_first)
{
    tg_exercise_options limits = solver_limits(j, is_first);
    tg_point stones[2];
    tg_topic topic = field_stones(&j->io, graph, stones);
    tg_question question = tg_question_about(topic, stones[0]);
    question.rival = stones[1];
    question.time = limits.time;
    question.nodes = limits.nodes;
    question.memory = limits.memory;
    question.stop = limits.stop;
    question.without_network = j->options->only_playouts;
    return question;
}

/* Without "to_play" it asks for each side in turn. With it, the fight is played out: the moves go
 * to the solver too, since they may capture the stone that is asked about. */
static void solve(open_study *study)
{
    exchange *io = study->io;
    tg_game *start = study->replay->game, *game = NULL;
    tg_colour first = field_colour(io, "to_play", TG_EMPTY);
    tg_question question = read_question(study->job, tg_game_graph(start), !first);
    tg_point moves[TG_MAX_PLAYED_OUT];
    tg_solution *solution = NULL;
    tg_error err;
    if (!first && field(io, "moves"))
        refuse_as_invalid(io, "moves need to_play, who makes the first");
    if ((!first || give_turn(io, start, first)) &&
        succeeds(io, tg_game_copy(&game, start, &err), &err) && play_given_moves(io, game)) {
        question.moves = moves;
        for (int32_t i = tg_game_step_count(start); i < tg_game_step_count(game); i++)
            if (tg_game_step(game, i).kind == TG_STEP_MOVE)
                moves[question.move_count++] = tg_game_step(game, i).point;
        tg_question_set_turn(&question, start, first);
        succeeds(io, tg_solve(&solution, tg_game_position(start), &question, &err), &err);
    }
    if (solution) {
        json_t *object = json_solution(game, &question, solution);
        if (first)
            json_put(object, "reply",
                     json_position_after(game, tg_finding_resistance(solution->findings)));
        respond(io, STATUS_OK, object);
    }
    tg_solution_free(solution);
    tg_game_free(game);
}

void search_solution(job *j)
{
    with_study(j, solve);
}

void solve_node(request *r)
{
    start_study_search(r, search_solution);
}
