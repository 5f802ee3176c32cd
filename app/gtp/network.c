/* The network's raw output for the position, in the layout of KataGo's kata-raw-nn. */
#include <strings.h>

#include "gtp/gtp.h"

static void say_policy(gtp *g, float probability)
{
    if (probability < 0)
        say(&g->reply, "    NAN ");
    else
        say(&g->reply, "%8.6f ", probability);
}

static void say_board(gtp *g, const tg_prediction *p, float sign)
{
    int32_t size = tg_graph_point_count(gtp_graph(g)), width = tg_graph_extent(gtp_graph(g)).column;
    say(&g->reply, "policy");
    for (tg_point point = 0; point < size; point++) {
        tg_buffer_text(&g->reply, point % width ? "" : "\n");
        say_policy(g, p->policy[point]);
    }
    say(&g->reply, "\npolicyPass ");
    say_policy(g, p->policy[size]);
    say(&g->reply, "\nwhiteOwnership");
    for (tg_point point = 0; point < size; point++)
        say(&g->reply, "%s%9.7f ", point % width ? "" : "\n", sign * p->ownership[point]);
    say(&g->reply, "\n");
}

static void say_prediction(gtp *g, const tg_prediction *p, int32_t symmetry)
{
    bool is_white = p->colour == TG_WHITE;
    float sign = is_white ? 1 : -1;
    say(&g->reply, "symmetry %d\nwhiteWin %.6f\nwhiteLoss %.6f\nnoResult %.6f\n", symmetry,
        is_white ? p->win : p->loss, is_white ? p->loss : p->win, p->no_result);
    say(&g->reply, "whiteLead %.3f\nwhiteScoreSelfplay %.3f\nwhiteScoreSelfplaySq %.3f\n",
        sign * p->lead, sign * p->score, p->score_square);
    say(&g->reply, "varTimeLeft %.3f\nshorttermWinlossError %.3f\nshorttermScoreError %.3f\n",
        p->doubt, p->value_error, p->score_error);
    say_board(g, p, sign);
}

/* KataGo puts an empty line between symmetries, which by the protocol would end the reply. */
static void raw_network(gtp *g)
{
    bool is_all = strcasecmp(g->words[0], "all") == 0;
    int32_t first = 0, count = is_all ? TG_SYMMETRIES : 1;
    tg_predictor *predictor = NULL;
    tg_error err;
    const tg_network *network;
    REQUIRE(tg_judge_network, &network, tg_engine_judge(g->engine));
    if (!network) {
        gtp_fail(g, "there is no network: tengen was started with --model none");
        return;
    }
    if (!is_all && !gtp_read_integer(g, g->words[0], &first))
        return;
    gtp_infer_handicap(g);
    tg_status status = tg_predictor_new(&predictor, network, gtp_graph(g), count, &err);
    for (int32_t i = 0; i < count && !status; i++)
        status = tg_predictor_add(predictor, g->game, (tg_view){.symmetry = first + i}, &err);
    if (gtp_check(g, status, &err)) {
        const tg_prediction *predictions = tg_predictor_run(predictor);
        for (int32_t i = 0; i < count; i++)
            say_prediction(g, &predictions[i], first + i);
    }
    tg_predictor_free(predictor);
}

const gtp_command NETWORK_COMMANDS[] = {{"kata-raw-nn", 1, 1, raw_network}, {0}};
