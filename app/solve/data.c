/* A solved case as JSON. */
#include "service/json/life_and_death.h"
#include "solve/case.h"

static json_t *json_grade(tg_grade grade)
{
    return grade == TG_GRADE_UNKNOWN ? json_null() : json_boolean(grade == TG_GRADE_RIGHT);
}

static void put_trials(json_t *object, const solved_case *c)
{
    const tg_graph *graph = tg_game_graph(c->asked.game);
    const tg_finding *finding = c->asked.solution->findings;
    json_t *working = json_array(), *trials = json_array();
    for (int32_t i = 0; i < finding->trial_count; i++) {
        const tg_trial *trial = &finding->trials[i];
        if (grade_of_fate(c, trial->fate) == TG_GRADE_RIGHT)
            json_add(working, json_point(graph, trial->move));
        json_add(trials,
                 json_pack("{sossso}", "move", json_point(graph, trial->move), "outcome",
                           tg_fate_name(trial->fate), "reply", json_point(graph, trial->reply)));
    }
    json_put(object, "working_moves", working);
    json_put(object, "trials", trials);
    json_put(object, "recorded_moves", json_points(graph, c->recorded, c->recorded_count));
    json_put(object, "record_is_right",
             json_grade(grade_of_moves(c, c->recorded, c->recorded_count)));
}

void case_put(json_t *object, const solved_case *c)
{
    const tg_graph *graph = tg_game_graph(c->asked.game);
    json_put_solution(object, &c->asked);
    if (c->asked.question.wants_trials)
        put_trials(object, c);
    if (c->sequel) {
        const tg_finding *after = c->sequel->findings;
        json_t *tried = json_object();
        json_put(tried, "moves", json_points(graph, c->tried, c->tried_count));
        json_put(tried, "works", json_grade(grade_of_fate(c, tg_finding_read_fate(after))));
        json_put_finding(tried, graph, after);
        json_put(object, "tried", tried);
    }
}
