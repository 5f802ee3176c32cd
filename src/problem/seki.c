/* Telling a seki from two groups that are in no race. The solver calls both a seki, since in both
 * neither stone can be captured. */
#include <tengen/problem.h>

#include <tengen/tactics.h>

#include "tactics/tactics.h"

enum {
    BUDGET_PARTS = 40
};

static tg_status lives_by_itself(bool *out, const tg_position *position, const tg_question *race,
                                 tg_point stone, tg_error *err)
{
    tg_question life = tg_question_about(TG_TOPIC_GROUP, stone);
    tg_solution *solution;
    life.to_play = tg_opponent(tg_position_colour(position, stone));
    life.time = race->time / BUDGET_PARTS + (race->time > 0);
    life.nodes = race->nodes / BUDGET_PARTS + (race->nodes > 0);
    life.memory = race->memory;
    life.stop = race->stop;
    tg_status status = tg_solve(&solution, position, &life, err);
    *out = !status && tg_finding_read_fate(solution->findings) == TG_FATE_ALIVE;
    tg_solution_free(solution);
    return status;
}

tg_status tg_solution_is_no_race(bool *out, const tg_position *position,
                                 const tg_question *question, const tg_solution *solution,
                                 tg_error *err)
{
    tg_race race;
    *out = false;
    /* The question's moves may have taken one of the stones in a ko. */
    if (question->topic != TG_TOPIC_RACE || solution->status != TG_FATE_SEKI ||
        tg_check_racers(position, question->stone, question->rival, NULL))
        return TG_OK;
    tg_status status = tg_race_between(&race, position, question->stone, question->rival, err);
    *out = !status && !race.shared;
    /* A group that lives by itself can fill the shared liberties, so they protect nobody. */
    if (!status && !*out)
        status = lives_by_itself(out, position, question, question->stone, err);
    if (!status && !*out)
        status = lives_by_itself(out, position, question, question->rival, err);
    return status;
}
