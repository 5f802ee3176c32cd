/* Who ends up with each point, by playouts and a network. Each player starts equally often. */
#include <math.h>
#include <string.h>

#include "eval/dynamic_komi.h"
#include "eval/playout.h"
#include "judge/fight.h"
#include "rules/game.h"

/* Evening the komi: the steps after the first, and the lead that ends them, in points. */
enum {
    MOST_KOMI_STEPS = 3
};
static const float CLOSE_LEAD = 2.5F;

/* The playouts are as many as make this much work, in points, within these bounds. */
enum {
    WORK = 400000,
    FEWEST_PLAYOUTS = 4,
    MOST_PLAYOUTS = 2000,
    FIRST_PART = 5 /* of them, after which a position with no doubtful stone needs no more */
};

static const float CLEAR_OWNERSHIP = 0.7F;

static int32_t playouts_for(const tg_graph *graph)
{
    return TG_MAX(FEWEST_PLAYOUTS, TG_MIN(MOST_PLAYOUTS, WORK / graph->size / 2 * 2));
}

static bool are_chains_clear(const tg_position *position, const float *sums, int32_t count)
{
    for (tg_point p = 0; p < position->graph->size; p++)
        if (position->colour[p] && position->chains[position->head[p]].size > 1 &&
            fabsf(sums[p]) < CLEAR_OWNERSHIP * (float)count)
            return false;
    return true;
}

bool tg_playout_ownership(const tg_position *position, int32_t most, float *ownership)
{
    tg_playout *playout = tg_playout_new(position->graph);
    if (!playout)
        return false;
    int32_t size = position->graph->size, count = 0;
    memset(ownership, 0, (size_t)size * sizeof *ownership);
    for (int32_t first = most / FIRST_PART / 2 * 2; count < most; count++) {
        if (count == first && first >= FEWEST_PLAYOUTS &&
            are_chains_clear(position, ownership, count))
            break;
        tg_fast_board_load(playout->board, position);
        playout->to_move = count % 2 ? TG_WHITE : TG_BLACK;
        playout->last = playout->before_last = TG_NO_VERTEX;
        tg_playout_run(playout);
        for (tg_point p = 0; p < size; p++)
            ownership[p] += playout->ownership[p];
    }
    for (tg_point p = 0; p < size; p++)
        ownership[p] /= (float)count;
    tg_playout_free(playout);
    return true;
}

typedef struct prediction_job {
    tg_predictor *predictor;
    float *ownership;
    int32_t pairs; /* of evaluations that are in the mean; with 0, the next one replaces it */
} prediction_job;

/* Takes a pair of evaluations into the ownership, one with each player to move, and returns Black's
 * lead by them. */
static float predict(void *context, tg_game *game)
{
    prediction_job *job = context;
    for (int32_t i = 0; i < 2; i++) {
        tg_view view = {i ? TG_WHITE : TG_BLACK, 2 * job->pairs + i, .hides_history = true};
        tg_predictor_add(job->predictor, game, view, NULL);
    }
    const tg_prediction *starts = tg_predictor_run(job->predictor);
    for (tg_point p = 0; p < game->position->graph->size; p++) {
        float found = (starts[0].ownership[p] - starts[1].ownership[p]) / 2;
        job->ownership[p] += (found - job->ownership[p]) / (float)(job->pairs + 1);
    }
    return (starts[0].lead - starts[1].lead) / 2;
}

/* A large network, or a short clock, has no time for more than one pair. */
static bool affords_symmetries(const tg_judging *j)
{
    return tg_judging_evaluations_for(j, j->nodes_left) >= 2 * TG_SYMMETRIES &&
           !(j->stop && tg_stop_is_raised(j->stop));
}

/* The komi is first evened by the playouts' lead, and then by the network's own. Under that komi
 * every symmetry is asked, since they disagree about the very chains that are hard. */
static bool predict_ownership(tg_judging *j)
{
    prediction_job job = {NULL, j->ownership};
    tg_game *copy = tg_game_duplicate(j->game);
    bool has_memory = copy && !tg_predictor_new(&job.predictor, j->network, j->graph, 2, NULL);
    if (has_memory) {
        float lead = 0;
        for (tg_point p = 0; p < j->graph->size; p++)
            lead += j->playout_ownership[p];
        int64_t shift = lrintf(lead);
        tg_game_shift_komi(copy, shift);
        tg_komi_goal goal = {predict, &job, MOST_KOMI_STEPS, CLOSE_LEAD, 0, INFINITY};
        tg_even_komi(copy, &goal, predict(&job, copy), &shift);
        while (affords_symmetries(j) && ++job.pairs < TG_SYMMETRIES / 2)
            predict(&job, copy);
    }
    tg_predictor_free(job.predictor);
    tg_game_free(copy);
    return has_memory;
}

/* The two err in different places: playouts where life needs a few exact moves, and the network on
 * sekis. Where they disagree the mean is near 0, and the solver reads. */
bool tg_judging_find_ownership(tg_judging *j)
{
    if (!tg_playout_ownership(j->position, playouts_for(j->graph), j->playout_ownership) ||
        (j->network && !predict_ownership(j)))
        return false;
    const float *other = j->network ? j->ownership : j->playout_ownership;
    for (tg_point p = 0; p < j->graph->size; p++)
        j->ownership[p] = (other[p] + j->playout_ownership[p]) / 2;
    return true;
}
