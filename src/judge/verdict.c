/* The verdict on a position, from playouts or a network. Each player starts equally often. */
#include <tengen/judge.h>

#include <math.h>
#include <stdlib.h>

#include "base/error.h"
#include "eval/playout.h"
#include "judge/dead.h"
#include "rules/copy.h"

enum {
    MOST_KOMIS = 4, /* that a network is asked about */
    CLOSE_GAME = 2  /* points */
};

/* The playouts are as many as make this much work, in points, within these bounds. */
enum {
    WORK = 400000,
    FEWEST_PLAYOUTS = 4,
    MOST_PLAYOUTS = 2000
};

static int32_t playouts_for(const tg_graph *graph)
{
    int32_t count = WORK / graph->size / 2 * 2;
    return count < FEWEST_PLAYOUTS ? FEWEST_PLAYOUTS
           : count > MOST_PLAYOUTS ? MOST_PLAYOUTS
                                   : count;
}

static void play_out(tg_playout *playout, const tg_position *position, float *ownership)
{
    int32_t size = position->graph->size, count = playouts_for(position->graph);
    for (int32_t i = 0; i < count; i++) {
        tg_lean_load(playout->board, position);
        playout->to_move = i % 2 ? TG_WHITE : TG_BLACK;
        playout->last = playout->before_last = TG_NO_SITE;
        tg_playout_run(playout);
        for (tg_point p = 0; p < size; p++)
            ownership[p] += playout->ownership[p];
    }
    for (tg_point p = 0; p < size; p++)
        ownership[p] /= (float)count;
}

static bool estimate_ownership(const tg_position *position, float *ownership)
{
    tg_position *copy = NULL;
    tg_playout *playout = tg_playout_new(position->graph);
    bool has_memory = playout && !tg_position_new(&copy, position->graph, NULL);
    if (has_memory) {
        /* Playouts depend on the order of the stones in a chain, which history would decide. */
        tg_position_copy(copy, position);
        tg_position_rebuild(copy);
        play_out(playout, copy, ownership);
    }
    tg_position_free(copy);
    tg_playout_free(playout);
    return has_memory;
}

/* Returns Black's lead. */
static float predict_once(tg_predictor *predictor, tg_game *game, float *ownership)
{
    tg_predictor_add(predictor, game, (tg_view){TG_BLACK, .hides_history = true}, NULL);
    tg_predictor_add(predictor, game, (tg_view){TG_WHITE, .hides_history = true}, NULL);
    const tg_prediction *starts = tg_predictor_run(predictor);
    for (tg_point p = 0; p < game->position->graph->size; p++)
        ownership[p] = (starts[0].ownership[p] - starts[1].ownership[p]) / 2;
    return (starts[0].lead - starts[1].lead) / 2;
}

/* A network expects the winner of a lopsided game to let groups live that could be killed, so the
 * komi is moved until the game is close. */
static bool predict_ownership(const tg_network *network, const tg_game *game, float *ownership)
{
    tg_predictor *predictor = NULL;
    tg_game *copy = tg_game_duplicate(game);
    bool has_memory = copy && !tg_predictor_new(&predictor, network, tg_game_graph(game), 2, NULL);
    for (int round = 0; has_memory && round < MOST_KOMIS; round++) {
        long lead = lrintf(predict_once(predictor, copy, ownership));
        if (labs(lead) <= CLOSE_GAME)
            break;
        copy->rules.komi = copy->rules.handicap_komi = tg_game_komi(copy) + lead * TG_SCORE_UNIT;
    }
    tg_predictor_free(predictor);
    tg_game_free(copy);
    return has_memory;
}

tg_status tg_network_find_dead(tg_verdict **out, const tg_network *network, const tg_game *game,
                               tg_error *err)
{
    *out = NULL;
    const tg_position *position = tg_game_position(game);
    size_t size = (size_t)position->graph->size;
    tg_verdict *verdict =
        tg_allocate(sizeof *verdict + size * (sizeof(float) + sizeof(tg_point)), 1);
    if (!verdict)
        return TG_FAIL_MEMORY(err);
    float *ownership = (float *)(verdict + 1);
    tg_point *dead = (tg_point *)(ownership + size);
    bool has_memory = network && tg_network_check_game(position->graph, &game->rules, NULL) == TG_OK
                          ? predict_ownership(network, game, ownership)
                          : estimate_ownership(position, ownership);
    int32_t count = has_memory ? tg_list_dead(position, ownership, dead) : -1;
    if (count < 0) {
        tg_free(verdict);
        return TG_FAIL_MEMORY(err);
    }
    *verdict = (tg_verdict){true, count, dead, ownership};
    *out = verdict;
    return TG_OK;
}

tg_status tg_game_find_dead(tg_verdict **out, const tg_game *game, tg_error *err)
{
    return tg_network_find_dead(out, NULL, game, err);
}

void tg_verdict_free(tg_verdict *verdict)
{
    tg_free(verdict);
}
