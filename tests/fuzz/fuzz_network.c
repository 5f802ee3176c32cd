/* A model file is refused with a message, or gives predictions that are in range. */
#include <math.h>

#include "fuzz.h"

static void check_prediction(const tg_prediction *p, int32_t size)
{
    float total = 0;
    for (int32_t move = 0; move <= size; move++) {
        CHECK(move == size || fabsf(p->ownership[move]) <= 1);
        total += fmaxf(p->policy[move], 0);
    }
    CHECK(fabsf(total - 1) < 1e-3F && fabsf(p->win + p->loss + p->no_result - 1) < 1e-3F);
    CHECK(isfinite(p->lead) && isfinite(p->score_square));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    tg_network *network;
    tg_error err;
    if (tg_network_parse(&network, data, size, &err)) {
        check_printable(err.message);
        return 0;
    }
    tg_graph *graph;
    tg_game *game;
    tg_predictor *predictor;
    CHECK(tg_graph_grid(&graph, 6, 2, NULL) == TG_OK);
    CHECK(tg_game_new(&game, graph, &tg_preset_at(0)->rules, 0, NULL) == TG_OK);
    CHECK(tg_game_play_named(game, "B1", NULL, NULL) == TG_OK);
    CHECK(tg_predictor_new(&predictor, network, graph, 1, NULL) == TG_OK);
    CHECK(tg_predictor_add(predictor, game, (tg_view){0}, NULL) == TG_OK);
    check_prediction(tg_predictor_run(predictor), tg_graph_point_count(graph));
    tg_predictor_free(predictor);
    tg_game_free(game);
    tg_graph_free(graph);
    tg_network_free(network);
    return 0;
}
