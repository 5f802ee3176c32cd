/* The solver's answers as JSON. */
#include "service/json/answers.h"

json_t *json_basis(tg_basis basis)
{
    static const char *const names[] = {[TG_BASIS_GUESS] = "guess",
                                        [TG_BASIS_ESTIMATE] = "estimate",
                                        [TG_BASIS_CONDITIONAL] = "conditional",
                                        [TG_BASIS_PROOF] = "proof"};
    return json_text(names[basis]);
}

void json_put_finding(json_t *object, const tg_graph *graph, const tg_finding *finding)
{
    json_put(object, "to_play", json_colour(finding->to_play));
    json_put(object, "outcome", json_text(tg_fate_name(finding->fate)));
    json_put(object, "move", json_point(graph, finding->move));
    json_put(object, "line", json_points(graph, finding->line, finding->line_length));
    json_put(object, "proven", json_boolean(finding->basis == TG_BASIS_PROOF));
    json_put(object, "basis", json_basis(finding->basis));
    json_put(object, "without_threats", json_text(tg_fate_name(finding->without_threats)));
    json_put(object, "area", json_points(graph, finding->area, finding->area_size));
    json_put(object, "assumed_safe", json_points(graph, finding->assumed, finding->assumed_count));
}

static json_t *json_racer(const tg_racer *racer)
{
    return json_pack("{sisisisi}", "outside", racer->outside, "inside", racer->inside, "eyes",
                     racer->eyes, "largest_eye", racer->largest_eye);
}

static void json_put_race(json_t *object, const life_query *query)
{
    tg_race race;
    if (tg_race_between(&race, tg_game_position(query->game), query->question.stone,
                        query->question.rival, NULL)) {
        note_out_of_memory();
        return;
    }
    json_put(object, "black", json_racer(&race.black));
    json_put(object, "white", json_racer(&race.white));
    json_put(object, "shared", json_integer(race.shared));
}

static void json_put_eyes(json_t *object, const life_query *query)
{
    const tg_graph *graph = tg_game_graph(query->game);
    tg_group *group;
    if (tg_group_at(&group, tg_game_position(query->game), query->question.stone, NULL)) {
        note_out_of_memory();
        return;
    }
    json_t *eyes = json_array();
    for (int32_t i = 0; i < group->eye_count; i++) {
        const tg_eye *eye = &group->eyes[i];
        json_add(eyes,
                 json_pack("{sosssisiso}", "points", json_points(graph, eye->points, eye->size),
                           "kind", tg_eye_kind_name(eye->kind), "least", eye->least, "most",
                           eye->most, "vital", json_point(graph, eye->vital)));
    }
    json_put(object, "at", json_point(graph, query->question.stone));
    json_put(object, "unconditional", json_boolean(group->is_unconditional));
    json_put(object, "eyes", eyes);
    tg_group_free(group);
}

void json_put_solution(json_t *object, const life_query *query)
{
    const tg_solution *solution = query->solution;
    if (solution->finding_count == 2) {
        json_put(object, "status", json_text(tg_fate_name(solution->status)));
        json_put(object, "status_basis", json_basis(status_basis(solution)));
    }
    for (int32_t i = 0; i < solution->finding_count; i++) {
        json_t *half = solution->finding_count == 2 ? json_object() : object;
        json_put_finding(half, tg_game_graph(query->game), &solution->findings[i]);
        json_put(half, "nodes", json_integer(solution->findings[i].nodes));
        if (solution->finding_count == 2)
            json_put(object, i ? "white_first" : "black_first", half);
    }
    json_put(object, "nodes", json_integer(solution->nodes));
    (query->question.topic == TG_TOPIC_RACE ? json_put_race : json_put_eyes)(object, query);
}
