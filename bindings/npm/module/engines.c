/* The calls about networks and engines. */
#include "bindings/npm/module/engines.h"

enum {
    STEP_EVALUATIONS = 8,
    STEP_PLAYOUT_POINTS = 40000, /* playouts times the points of the board */
    /* Less than the program's, since all engines share one module's memory. */
    USUAL_MEGABYTES = 128,
    LARGEST_SEED_BITS = 53 /* that a JavaScript number holds */
};

CALL(new_network)
{
    tg_network *network;
    if (WORKS(c, tg_network_parse, &network, c->bytes, c->size))
        answer_handle(c, network, 0);
}

CALL(free_network)
{
    tg_network_free(c->subject);
}

CALL(network_facts)
{
    tg_network_facts facts = tg_network_describe(c->subject);
    answer(c, json_pack("{so si si}", "name", json_text(facts.name), "blocks", facts.blocks,
                        "channels", facts.channels));
}

tg_engine_options field_engine_options(call *c, tg_engine_options options,
                                       const tg_network *network)
{
    options.level =
        (int32_t)field_number(c->io, "level", TG_LEVEL_RANDOM, TG_LEVEL_MAX, options.level);
    options.rank = field_rank(c->io);
    options.seed = (uint64_t)field_number(c->io, "seed", 0, 1LL << LARGEST_SEED_BITS, 0);
    options.memory =
        (size_t)field_number(c->io, "memory", 1, MOST_MEGABYTES, (int64_t)(options.memory >> 20))
        << 20;
    options.network = network;
    options.only_playouts = field_flag(c->io, "only_playouts", false);
    return options;
}

/* Refuses options that new_engine would. */
CALL(check_engine_options)
{
    field_engine_options(c, tg_engine_defaults(), NULL);
}

/* The subject is a network, or NULL. */
CALL(new_engine)
{
    tg_engine_options options = tg_engine_defaults();
    options.memory = (size_t)USUAL_MEGABYTES << 20;
    options = field_engine_options(c, options, c->subject);
    tg_engine *engine;
    if (WORKS(c, tg_engine_new, &engine, &options))
        answer_handle(c, engine, 0);
}

CALL(free_engine)
{
    tg_engine_free(c->subject);
}

/* As in a review, the figures are from Black's side. */
static json_t *json_for_black(tg_colour mover, double lead, double win_rate, int64_t visits)
{
    return mover == TG_BLACK ? json_outlook(lead, win_rate, visits)
                             : json_outlook(-lead, 1 - win_rate, visits);
}

static json_t *json_analysis(const tg_graph *graph, const tg_analysis *found)
{
    json_t *candidates = json_array(), *ownership = json_array();
    for (int32_t i = 0; i < found->candidate_count; i++) {
        const tg_candidate *move = &found->candidates[i];
        json_t *object = json_for_black(found->colour, move->lead, move->win_rate, move->visits);
        json_put(object, "move", json_point(graph, move->point));
        json_put(object, "prior", json_rate(move->prior));
        json_put(object, "line", json_points(graph, move->variation, move->variation_length));
        json_add(candidates, object);
    }
    for (tg_point p = 0; found->ownership && p < tg_graph_point_count(graph); p++)
        json_add(ownership,
                 json_rate(found->colour == TG_BLACK ? found->ownership[p] : -found->ownership[p]));
    json_t *object = json_for_black(found->colour, found->lead, found->win_rate, found->visits);
    json_put(object, "to_play", json_colour(found->colour));
    json_put(object, "uncertainty", json_estimate(found->uncertainty));
    json_put(object, "candidates", candidates);
    json_put(object, "ownership", ownership);
    return object;
}

static tg_request field_limits(call *c)
{
    return (tg_request){.visits = field_number(c->io, "visits", 1, INT32_MAX, 0),
                        .time = field_time(c->io, "time", LONGEST_SEARCH, 0)};
}

/* The subject is a game. Answers with the visits between which an analysis reports and can be
 * stopped. They do not go by the clock, so that an analysis repeats. */
CALL(analysis_step)
{
    tg_engine_options options = field_engine_options(c, tg_engine_defaults(), NULL);
    int32_t playouts = 1 + STEP_PLAYOUT_POINTS / tg_graph_point_count(tg_game_graph(c->subject));
    answer(c, json_integer(tg_engine_wants_network(&options, c->subject) ? STEP_EVALUATIONS
                                                                         : playouts));
}

/* Refuses limits that engine_search would. */
CALL(check_search_limits)
{
    field_limits(c);
}

/* The subject is an engine, and the helper a game. */
CALL(engine_search)
{
    const tg_graph *graph = tg_game_graph(c->helper);
    tg_buffer avoid = field_point_list(c, "avoid", graph),
              allow = field_point_list(c, "allow", graph);
    tg_request request = field_limits(c);
    request.analyse = field_flag(c->io, "analyse", false);
    request.may_resign = field_flag(c->io, "mayResign", false);
    request.cleanup = field_flag(c->io, "cleanup", false);
    request.avoid = (const tg_point *)avoid.bytes;
    request.avoid_count = (int32_t)(avoid.size / sizeof(tg_point));
    request.allow = (const tg_point *)allow.bytes;
    request.allow_count = (int32_t)(allow.size / sizeof(tg_point));
    if (field(c->io, "allow") && !request.allow_count)
        refuse_as_invalid(c->io, "allow names no move");
    tg_answer found;
    if (WORKS(c, tg_engine_search, &found, c->subject, c->helper, &request))
        answer(c, json_pack("{so sb so}", "point", json_point(graph, found.point), "resigns",
                            found.resigns, "analysis", json_analysis(graph, found.analysis)));
    tg_buffer_release(&avoid);
    tg_buffer_release(&allow);
}
