/* A solved position as JSON. */
#include "service/answers/solved_position.h"
#include "service/json/answers.h"

static json_t *json_grade(tg_grade grade)
{
    return grade == TG_GRADE_UNKNOWN ? json_null() : json_boolean(grade == TG_GRADE_RIGHT);
}

static json_t *json_check(const tg_graph *graph, const tg_recorded_check *check)
{
    static const char *const doubts[] = {[TG_DOUBT_UNREAD] = "unread",
                                         [TG_DOUBT_LESSER_RESULT] = "lesser-result",
                                         [TG_DOUBT_NO_BETTER_MOVE] = "no-better-move",
                                         [TG_DOUBT_ESTIMATE] = "estimate",
                                         [TG_DOUBT_WALL] = "wall",
                                         [TG_DOUBT_OTHER_GROUP] = "other-group"};
    json_t *after = check->after ? json_object() : json_null();
    if (check->after)
        json_put_finding(after, graph, check->after->findings);
    return json_pack("{so so ss? so so}", "move", json_point(graph, check->move), "works",
                     json_grade(check->grade), "doubt", doubts[check->doubt], "stone",
                     json_point(graph, check->stone), "after", after);
}

static void put_trials(json_t *object, const solved_position *solved)
{
    const tg_graph *graph = tg_game_graph(solved->query.game);
    const tg_finding *finding = solved->query.solution->findings;
    json_t *working = json_array(), *trials = json_array();
    for (int32_t i = 0; i < finding->trial_count; i++) {
        const tg_trial *trial = &finding->trials[i];
        if (grade_of_trial(solved, trial) == TG_GRADE_RIGHT)
            json_add(working, json_point(graph, trial->move));
        json_add(trials,
                 json_pack("{so ss so so}", "move", json_point(graph, trial->move), "outcome",
                           tg_fate_name(trial->fate), "basis", json_basis(trial->basis), "reply",
                           json_point(graph, trial->reply)));
    }
    json_put(object, "working_moves", working);
    json_put(object, "trials", trials);
    json_put(object, "recorded_moves",
             json_points(graph, solved->recorded, solved->recorded_count));
    json_t *checks = json_array();
    for (int i = 0; i < solved->recorded_count; i++)
        json_add(checks, json_check(graph, &solved->checks[i]));
    json_put(object, "recorded", checks);
    json_put(object, "record_is_right", json_grade(grade_of_record(solved)));
}

void json_put_solved_position(json_t *object, const solved_position *solved)
{
    const tg_graph *graph = tg_game_graph(solved->query.game);
    json_put_solution(object, &solved->query);
    if (solved->query.question.wants_trials)
        put_trials(object, solved);
    if (solved->after_try) {
        const tg_finding *after = solved->after_try->findings;
        json_t *tried = json_object();
        json_put(tried, "moves", json_points(graph, solved->tried, solved->tried_count));
        json_put(tried, "works", json_grade(grade_of_fate(solved, tg_finding_read_fate(after))));
        json_put_finding(tried, graph, after);
        json_put(object, "tried", tried);
    }
}
