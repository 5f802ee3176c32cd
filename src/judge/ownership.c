/* Who ends up with each point, by playouts and a network. Each player starts equally often. */
#include <math.h>
#include <stdlib.h>

#include "eval/playout.h"
#include "judge/hearing.h"
#include "rules/copy.h"

enum {
    MOST_KOMIS = 4, /* that a network is asked about */
    CLOSE_GAME = 2  /* points */
};

/* The playouts are as many as make this much work, in points, within these bounds. */
enum {
    WORK = 400000,
    FEWEST_PLAYOUTS = 4,
    MOST_PLAYOUTS = 2000,
    FIRST_PART = 5 /* of them, after which a position with no doubtful stone needs no more */
};

static const float PLAIN = 0.7F;

/* The two err in different places: playouts where life needs a few exact moves, and a small network
 * on sekis and very large groups. Where they disagree the mean is near 0, so the solver is asked.
 */
static const float NETWORK_SHARE = 0.5F;

static int32_t playouts_for(const tg_graph *graph)
{
    int32_t count = WORK / graph->size / 2 * 2;
    return count < FEWEST_PLAYOUTS ? FEWEST_PLAYOUTS
           : count > MOST_PLAYOUTS ? MOST_PLAYOUTS
                                   : count;
}

static bool is_plain(const tg_position *position, const float *sums, int32_t count)
{
    for (tg_point p = 0; p < position->graph->size; p++)
        if (position->colour[p] && position->chains[position->head[p]].size > 1 &&
            fabsf(sums[p]) < PLAIN * (float)count)
            return false;
    return true;
}

static bool play_out(const tg_position *position, float *ownership)
{
    tg_playout *playout = tg_playout_new(position->graph);
    if (!playout)
        return false;
    int32_t size = position->graph->size, most = playouts_for(position->graph), count = 0;
    for (int32_t first = most / FIRST_PART / 2 * 2; count < most; count++) {
        if (count == first && first >= FEWEST_PLAYOUTS && is_plain(position, ownership, count))
            break;
        tg_lean_load(playout->board, position);
        playout->to_move = count % 2 ? TG_WHITE : TG_BLACK;
        playout->last = playout->before_last = TG_NO_SITE;
        tg_playout_run(playout);
        for (tg_point p = 0; p < size; p++)
            ownership[p] += playout->ownership[p];
    }
    for (tg_point p = 0; p < size; p++)
        ownership[p] /= (float)count;
    tg_playout_free(playout);
    return true;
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
 * komi is moved until the game is close: by the playouts first, and then by the network itself. */
static bool predict_ownership(tg_hearing *h, const tg_network *network)
{
    tg_predictor *predictor = NULL;
    tg_game *copy = tg_game_duplicate(h->game);
    bool has_memory = copy && !tg_predictor_new(&predictor, network, h->graph, 2, NULL);
    float lead = 0;
    for (tg_point p = 0; p < h->graph->size; p++)
        lead += h->played[p];
    for (int round = 0; has_memory && round < MOST_KOMIS; round++) {
        tg_game_shift_komi(copy, lrintf(lead));
        lead = predict_once(predictor, copy, h->ownership);
        if (labs(lrintf(lead)) <= CLOSE_GAME)
            break;
    }
    tg_predictor_free(predictor);
    tg_game_free(copy);
    return has_memory;
}

bool tg_hear_ownership(tg_hearing *h, const tg_network *network)
{
    if (!play_out(h->position, h->played) || (network && !predict_ownership(h, network)))
        return false;
    float share = network ? NETWORK_SHARE : 0;
    for (tg_point p = 0; p < h->graph->size; p++)
        h->ownership[p] = share * h->ownership[p] + (1 - share) * h->played[p];
    return true;
}
