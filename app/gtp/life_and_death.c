/* Life and death. Each command takes its stones, then who moves first, or nobody for each side in
 * turn, then a budget of nodes. The reply is the line that `tengen solve --json` prints. */

#include "gtp/gtp.h"
#include "output/json_lines.h"
#include "service/json/answers.h"

enum {
    NODES_PER_VISIT = 100
};

static bool read_turn_and_budget(gtp *g, tg_question *question, int at)
{
    int32_t nodes;
    if (g->budget.time || g->budget.visits) {
        question->time = g->budget.time;
        question->nodes = g->budget.visits * NODES_PER_VISIT;
    }
    tg_colour first = at < g->count ? gtp_colour_of(g->words[at]) : TG_EMPTY;
    tg_question_set_turn(question, g->game, first);
    at += first != TG_EMPTY;
    if (at == g->count)
        return true;
    if (!gtp_read_integer(g, g->words[at], &nodes))
        return false;
    if (nodes < 1 || at + 1 < g->count)
        return gtp_fail(g, "syntax error: the stones may be followed by a colour, and by a number "
                           "of nodes from 1");
    question->nodes = nodes;
    question->time = 0;
    return true;
}

static void solve(gtp *g)
{
    tg_topic topic = (tg_topic)g->variant;
    life_query query = {g->game, TG_LABELS_STANDARD, tg_question_about(topic, TG_NO_POINT)};
    bool is_race = topic == TG_TOPIC_RACE;
    tg_error err;
    query.question.network = g->network;
    query.question.without_network = g->declines_network;
    if (!gtp_read_point(g, g->words[0], &query.question.stone) ||
        (is_race && !gtp_read_point(g, g->words[1], &query.question.rival)) ||
        !read_turn_and_budget(g, &query.question, 1 + is_race))
        return;
    /* A budget of nodes alone gives the same answer on every run, which takes one thread. */
    query.question.threads = query.question.time ? g->threads : 1;
    if (!gtp_check(g, tg_solve(&query.solution, tg_game_position(g->game), &query.question, &err),
                   &err))
        return;
    json_t *object = json_object();
    json_put_solution(object, &query);
    json_write(&g->reply, object, 0);
    tg_solution_free(query.solution);
}

const gtp_command LIFE_COMMANDS[] = {{"tengen-life", 1, 3, solve, TG_TOPIC_GROUP},
                                     {"tengen-race", 2, 4, solve, TG_TOPIC_RACE},
                                     {"tengen-capture", 1, 3, solve, TG_TOPIC_CAPTURE},
                                     {0}};
