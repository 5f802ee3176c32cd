/* Where a count's dead stones come from, the check of assumed rules, and disputed marks. */

#include "support.h"

/* Black cannot be captured, and White's stone at A3 is inside one of the eyes. */
#define BOARD "(;SZ[7:3]AB[ca:cc][ab][bb]AW[aa][da:dc][fa:fc][eb][gb]"

TEST(dead_stones_come_from_the_marks_then_the_rules_then_the_judge)
{
    static const char *const cases[][3] = {{BOARD "TB[aa][ba])", "record", "A3"},
                                           {BOARD "TB[ac])", "record", ""},
                                           {BOARD "RU[Tromp-Taylor])", "rules", ""},
                                           {BOARD ")", "proof", "A3"}};
    for (int i = 0; i < TG_COUNT_OF(cases); i++) {
        tg_record *record = record_of(cases[i][0]);
        const tg_graph *graph = tg_record_graph(record);
        tg_final_count *counted;
        tg_point dead[21];
        tg_replay *replay = replay_of(record);
        assert_ok(tg_replay_final_count(&counted, replay, record, NULL, NULL));
        assert_string_equal(tg_dead_source_name(counted->source), cases[i][1]);
        int32_t count = tg_count_dead_stones(counted->count, graph, dead);
        assert_string_equal(names_of(graph, dead, count), cases[i][2]);
        tg_final_count_free(counted);
        assert_int_equal(tg_game_final_count(&counted, replay->game, &(tg_point){1}, 1, NULL, NULL),
                         TG_ERROR_ARGUMENT);
    }
}

TEST(the_other_way_of_counting_is_reported_only_if_it_changes_the_winner)
{
    static const char *const cases[][2] = {{"japanese komi=0.5", "B+2.5"},
                                           {"japanese komi=9", "?"}};
    for (int i = 0; i < TG_COUNT_OF(cases); i++) {
        tg_game *game = game_from(".XXO./.XXO./.XXO.", cases[i][0], TG_BLACK);
        tg_count *count = count_with(game, "");
        tg_rules rules = tg_game_other_rules(game, TG_RULES_ELSEWHERE);
        tg_result other;
        assert_string_equal(rules.preset, "chinese-official");
        assert_ok(tg_game_other_winner(&other, game, count, &rules, NULL));
        assert_string_equal(result_text(other), cases[i][1]);
    }
    assert_true(tg_rules_are_assumed(TG_RULES_BY_KOMI) && !tg_rules_are_assumed(TG_RULES_NAMED));
}

TEST(a_mark_is_disputed_only_by_its_loser_against_a_sure_status)
{
    static const struct {
        float ownership;
        tg_colour player;
        bool is_marked_dead;
        tg_point disputed;
    } cases[] = {{0.9F, TG_BLACK, false, 0},
                 {0.9F, TG_WHITE, false, TG_NO_POINT},
                 {0.3F, TG_BLACK, false, TG_NO_POINT},
                 {0.9F, TG_BLACK, true, TG_NO_POINT}};
    const tg_judged_group group = {TG_WHITE, TG_FATE_DEAD, .is_dead = true, .stone_count = 1,
                                   .stones = &(tg_point){0}};
    for (int i = 0; i < TG_COUNT_OF(cases); i++) {
        tg_verdict verdict = {.ownership = &cases[i].ownership, .group_count = 1, .groups = &group};
        const tg_count count = {.points = &(tg_counted_point){.dead = cases[i].is_marked_dead}};
        assert_int_equal(tg_verdict_disputed_stone(&verdict, &count, cases[i].player),
                         cases[i].disputed);
    }
}
