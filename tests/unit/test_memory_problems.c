/* Tactics, the solver and problems, on a heap that fails each allocation in turn. */
#include "model.h"
#include "scenario.h"

static tg_game *given_game;
static tg_network *given_network;
static tg_topic topic;

static void solve(const char *name)
{
    (void)name;
    const tg_position *position = tg_game_position(given_game);
    tg_question question;
    tg_solution *solution;
    tg_group *group;
    tg_race race;
    DO(question = tg_question_about(topic, 2));
    question.rival = 3;
    question.time = 0;
    question.nodes = 40;
    question.wants_tree = question.wants_trials = true;
    question.network = given_network;
    MAKE(solution, tg_solve(&solution, position, &question, ERR));
    NOTE(solution->status * 1000 + solution->nodes);
    DO(tg_solution_free(solution));
    if (question.topic != TG_TOPIC_GROUP)
        return;
    TRY(tg_position_find_stake(&question.rival, position, &question, TG_NO_POINT, ERR));
    NOTE(question.rival);
    MAKE(group, tg_group_at(&group, position, 2, ERR));
    TRY(tg_race_between(&race, position, 2, 3, ERR));
    NOTE(group->stone_count + race.shared);
    NOTE(*tg_fate_name(TG_FATE_KO) + *tg_eye_kind_name(TG_EYE_TRUE));
    NOTE(tg_fate_rank(TG_FATE_KO, TG_TOPIC_GROUP, TG_BLACK, TG_WHITE));
    DO(tg_group_free(group));
}

TEST(fights)
{
    given_network = small_network();
    given_game = game_from("..XO.O./..XO.../XXXOOOO/.......", "", TG_BLACK);
    for (topic = TG_TOPIC_GROUP; topic <= TG_TOPIC_CAPTURE; topic++)
        fail_each_allocation(solve, "a fight");
    tg_game_free(given_game);
    tg_network_free(given_network);
}

TEST(every_function_is_reached)
{
    assert_scenarios_reach("tactics life");
}

RUN_TESTS(CASE(fights), CASE(every_function_is_reached))
