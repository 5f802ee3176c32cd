/* Rule sets as data, and how games start. */
#include "support.h"

TEST(setups_put_their_stones_down_and_white_moves_first)
{
    static const struct {
        const char *size, *rules;
        int32_t handicap;
        const char *black, *white;
    } cases[] = {
        {"19", "japanese", 2, "Q16 D4", ""},
        {"19", "japanese", 3, "D16 Q16 D4", ""},
        {"19", "japanese-official", 3, "Q16 D4 Q4", ""},
        {"19", "japanese", 4, "D16 Q16 D4 Q4", ""},
        {"19", "japanese", 5, "D16 Q16 K10 D4 Q4", ""},
        {"19", "aga", 6, "D16 Q16 D10 Q10 D4 Q4", ""},
        {"19", "japanese", 7, "D16 Q16 D10 K10 Q10 D4 Q4", ""},
        {"19", "japanese", 8, "D16 K16 Q16 D10 Q10 D4 K4 Q4", ""},
        {"19", "japanese", 9, "D16 K16 Q16 D10 K10 Q10 D4 K4 Q4", ""},
        {"9", "japanese", 5, "C7 G7 E5 C3 G3", ""},
        {"12", "japanese", 2, "K10 C3", ""},
        {"13x9", "japanese", 2, "K7 D3", ""},
        {"19", "old-chinese", 0, "Q16 D4", "D16 Q4"},
        {"17", "tibetan", 0, "C15 L15 P11 C7 G3 P3", "G15 P15 C11 P7 C3 L3"},
    };
    for (int i = 0; i < TG_COUNT_OF(cases); i++) {
        tg_game *game = new_game(cases[i].size, cases[i].rules, cases[i].handicap);
        assert_string_equal(stones_of(game, TG_BLACK), cases[i].black);
        assert_string_equal(stones_of(game, TG_WHITE), cases[i].white);
        assert_int_equal(tg_game_to_move(game), TG_WHITE);
        assert_false(tg_game_undo(game));
    }
}

TEST(a_free_handicap_is_any_different_points)
{
    tg_game *game = new_game("hexagonal:2", "chinese", 3);
    play(game, "B1 C1");
    assert_int_equal(tg_game_phase(game), TG_PHASE_HANDICAP);
    assert_int_equal(ruling_on(game, "B1").reason, TG_OCCUPIED);
    assert_int_equal(ruling_on(game, "pass").reason, TG_HANDICAP_FIRST);
    play(game, "D1");
    assert_true(tg_game_to_move(game) == TG_WHITE && tg_game_move_count(game) == 0);
    assert_true(tg_game_undo(game));
    assert_true(tg_game_to_move(game) == TG_BLACK && tg_game_handicap_left(game) == 1);
}

TEST(komi_has_its_defaults_on_every_size_and_can_be_set)
{
    static const struct {
        const char *size, *rules;
        int32_t handicap;
        tg_score komi;
    } cases[] = {{"19", "", 0, 650},       {"5", "japanese", 0, 650}, {"9", "chinese", 0, 750},
                 {"9", "japanese", 2, 50}, {"9", "chinese", 1, 50},   {"9", "komi=-6,5", 2, -650},
                 {"9", "komi=5½", 0, 550}};
    for (int i = 0; i < TG_COUNT_OF(cases); i++) {
        tg_game *game = new_game(cases[i].size, cases[i].rules, cases[i].handicap);
        assert_int_equal(tg_game_komi(game), cases[i].komi);
    }
    static const char *const wrong[] = {"",    "six",     "6.5.1", "6.125", "1e3",
                                        "nan", "2000000", "6 5",   "-"};
    for (int i = 0; i < TG_COUNT_OF(wrong); i++)
        assert_int_equal(tg_score_parse(&(tg_score){0}, wrong[i], NULL), TG_ERROR_ARGUMENT);
}

TEST(an_impossible_start_says_what_is_allowed)
{
    static const struct {
        const char *size, *rules;
        int32_t handicap;
        const char *message;
    } cases[] = {{"19", "japanese", 10, "2 to 9 stones"}, {"8", "japanese", 5, "2 to 4 stones"},
                 {"5", "japanese", 2, "at least 7x7"},    {"3", "chinese", 9, "from 0 to 8"},
                 {"9", "chinese", -1, "from 0 to 80"},    {"19", "tibetan", 0, "17x17"},
                 {"19", "old-chinese", 2, "empty start"}};
    for (int i = 0; i < TG_COUNT_OF(cases); i++) {
        tg_graph *graph = board(cases[i].size);
        tg_rules rules = rules_of(cases[i].rules);
        tg_game *game;
        assert_refused(tg_game_new(&game, graph, &rules, cases[i].handicap, ERR), cases[i].message);
    }
}

TEST(every_value_of_every_option_survives_being_written)
{
    for (int32_t i = 0; tg_rule_option_at(i); i++)
        for (const char *const *value = tg_rule_option_at(i)->values; *value; value++)
            for (int32_t preset = 0; tg_preset_at(preset); preset++) {
                tg_rules rules = tg_preset_at(preset)->rules;
                char brief[TG_RULES_TEXT_SIZE], whole[TG_RULES_TEXT_SIZE];
                assert_ok(tg_rules_set(&rules, tg_rule_option_at(i)->name, *value, NULL));
                tg_rules again = rules_of(tg_rules_format(&rules, false, brief));
                assert_string_equal(tg_rules_get(&again, tg_rule_option_at(i)->name), *value);
                assert_string_equal(tg_rules_format(&again, true, brief),
                                    tg_rules_format(&rules, true, whole));
            }
}

TEST(wrong_rules_are_refused_whole)
{
    tg_rules rules = rules_of("chinese");
    assert_refused(tg_rules_apply(&rules, "ko=positional suicide=maybe", ERR),
                   "none, multi or all");
    assert_int_equal(rules.ko, TG_KO_SIMPLE);
    assert_refused(tg_rules_named(&rules, "martian", ERR), "old-chinese, tibetan");
    assert_string_equal(tg_preset_find("New Zealand")->rules.preset, "new-zealand");
    rules.ko = (tg_ko_rule)9;
    tg_graph *graph = board("3");
    tg_game *game;
    assert_int_equal(tg_game_new(&game, graph, &rules, 0, NULL), TG_ERROR_ARGUMENT);
}

TEST(a_handicap_can_be_stated_afterwards_but_not_while_one_is_being_placed)
{
    tg_game *game = new_game("5", "chinese", 0), *placing = new_game("5", "chinese", 2);
    assert_ok(tg_game_set_handicap(game, 3, NULL));
    assert_int_equal(tg_game_set_handicap(game, -1, NULL), TG_ERROR_ARGUMENT);
    assert_int_equal(tg_game_handicap(game), 3);
    assert_int_equal(tg_game_komi(game), 50);
    assert_int_equal(tg_game_phase(game), TG_PHASE_PLAY);
    assert_int_equal(tg_game_set_handicap(placing, 3, NULL), TG_ERROR_STATE);
}
