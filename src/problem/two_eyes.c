#include "problem/two_eyes.h"

enum {
    MOST_WORK = 20000000
};

bool tg_eye_planner_start(tg_eye_planner *planner, const tg_graph *graph)
{
    *planner = (tg_eye_planner){tg_unconditional_new(graph), .work_left = MOST_WORK};
    for (int i = 0; i <= TG_LONGEST_EYE_PLAN; i++)
        if (tg_position_new(&planner->positions[i], graph, NULL))
            return false;
    return planner->unconditional;
}

void tg_eye_planner_release(tg_eye_planner *planner)
{
    tg_unconditional_free(planner->unconditional);
    for (int i = 0; i <= TG_LONGEST_EYE_PLAN; i++)
        tg_position_free(planner->positions[i]);
}

const uint8_t *tg_holds_around(tg_eye_planner *planner, const tg_position *position, tg_point stone)
{
    return tg_unconditional_find(planner->unconditional, position,
                                 tg_position_colour(position, stone), false);
}

/* Plays are tried in the candidates' order, which begins again only after a capture: without one,
 * their order makes no difference to the position. */
static bool plan_of_length(tg_eye_planner *planner, tg_point stone, const tg_point *candidates,
                           int32_t count, tg_point *plan, int32_t length)
{
    tg_colour owner = tg_position_colour(planner->positions[0], stone);
    int32_t size = tg_graph_point_count(tg_position_graph(planner->positions[0]));
    int32_t next[TG_LONGEST_EYE_PLAN] = {0};
    for (int32_t depth = 0; depth >= 0 && planner->work_left > 0;) {
        if (next[depth] == count) {
            depth--;
            continue;
        }
        tg_position *position = planner->positions[depth + 1];
        tg_point play = plan[depth] = candidates[next[depth]++];
        if (tg_position_colour(planner->positions[depth], play))
            continue;
        planner->work_left -= size;
        tg_position_copy(position, planner->positions[depth]);
        tg_removal removal = tg_position_play(position, play, owner);
        if (removal.colour == owner)
            continue;
        if (depth + 1 < length) {
            next[depth + 1] = removal.count ? 0 : next[depth];
            depth++;
        } else if (tg_holds_around(planner, position, stone)[stone] == TG_HOLD_STONE) {
            return true;
        }
    }
    return false;
}

int32_t tg_plan_two_eyes(tg_eye_planner *planner, const tg_position *position, tg_point stone,
                         const tg_point *candidates, int32_t count,
                         tg_point plan[TG_LONGEST_EYE_PLAN])
{
    tg_position_copy(planner->positions[0], position);
    for (int32_t length = 1; length <= TG_LONGEST_EYE_PLAN; length++)
        if (plan_of_length(planner, stone, candidates, count, plan, length))
            return length;
    return 0;
}
