/* Picking the group that a problem is about. Chains are ranked by their looks, and the first whose
 * fate turns on who moves is the one. */
#include <tengen/life.h>

#include "base/error.h"
#include "life/question.h"
#include "life/terrain.h"

enum {
    MOST_SUSPECTS = 6,
    ROOMY = 12,    /* free points: a group with more does not look shut in */
    HINT_REACH = 4 /* steps */
};

typedef struct suspect {
    tg_point stone;
    int32_t weight;
} suspect;

/* Large chains that are shut in come first. */
static int32_t weight_of(tg_terrain *terrain, int32_t chain, tg_point hint)
{
    const tg_block *stones = tg_terrain_block(terrain, chain);
    int32_t weight = stones->size < 8 ? stones->size : 8, nearest = HINT_REACH;
    if (tg_terrain_is_cramped(terrain, chain, ROOMY)) {
        int32_t friends = 0;
        for (int32_t i = 0; i < terrain->queued; i++)
            friends += tg_terrain_colour(terrain, terrain->queue[i]) == stones->colour;
        weight += 4 + (friends < 8 ? friends : 8);
    }
    if (tg_terrain_is_strong(terrain, chain))
        weight -= 8;
    for (int steps = HINT_REACH - 1; hint != TG_NO_POINT && steps >= 0; steps--) {
        tg_terrain_ball(terrain, hint, steps);
        for (int32_t i = 0; i < terrain->queued; i++)
            TG_EACH_NEIGHBOUR (next, terrain->graph, terrain->queue[i])
                if (terrain->survey->block_of[next] == chain)
                    nearest = steps;
    }
    return weight - (nearest == HINT_REACH ? 12 : nearest);
}

static int list_suspects(tg_terrain *terrain, tg_point hint, suspect list[MOST_SUSPECTS + 1])
{
    int count = 0;
    for (int32_t chain = 0; chain < terrain->survey->block_count; chain++) {
        const tg_block *stones = tg_terrain_block(terrain, chain);
        if (stones->colour == TG_EMPTY)
            continue;
        suspect next = {stones->points[0], terrain->is_unconditional[chain]
                                               ? INT32_MIN
                                               : weight_of(terrain, chain, hint)};
        int at = count;
        for (; at > 0 && list[at - 1].weight < next.weight; at--)
            list[at] = list[at - 1];
        list[at] = next;
        count += count < MOST_SUSPECTS;
    }
    return count;
}

/* Half of what is left, and never nothing, which would be no limit. */
static int64_t spend_half(int64_t *left)
{
    int64_t half = *left - *left / 2;
    *left = *left > 1 ? *left / 2 : *left;
    return half;
}

tg_status tg_position_find_stake(tg_point *out, const tg_position *position,
                                 const tg_question *question, tg_point hint, tg_error *err)
{
    tg_terrain terrain;
    suspect list[MOST_SUSPECTS + 1];
    *out = TG_NO_POINT;
    tg_status status = tg_check_setting(position, question, err);
    if (status)
        return status;
    bool has_memory = tg_terrain_survey(&terrain, position);
    hint = tg_graph_holds(position->graph, hint) ? hint : TG_NO_POINT;
    int count = has_memory ? list_suspects(&terrain, hint, list) : 0;
    tg_terrain_release(&terrain);
    if (!has_memory)
        return TG_FAIL_MEMORY(err);
    if (count == 0)
        return TG_FAIL(err, TG_ERROR_ARGUMENT, "there is no stone on the board to ask about");

    int64_t time = question->time, nodes = question->nodes;
    *out = list[0].stone;
    for (int i = 0; i < count; i++) {
        tg_question trial = tg_question_about(TG_TOPIC_GROUP, list[i].stone);
        tg_solution *solution;
        trial.time = spend_half(&time);
        trial.nodes = spend_half(&nodes);
        trial.memory = question->memory;
        trial.stop = question->stop;
        if ((status = tg_solve(&solution, position, &trial, err)))
            return status;
        const tg_finding *found = solution->findings;
        bool is_settled = found[0].fate == found[1].fate && found[0].fate != TG_FATE_KO &&
                          found[0].basis != TG_BASIS_GUESS && found[1].basis != TG_BASIS_GUESS;
        tg_solution_free(solution);
        if (!is_settled) {
            *out = list[i].stone;
            break;
        }
    }
    return TG_OK;
}
