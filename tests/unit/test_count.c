/* Counting. In the maps, b and w are territory; s, f and e are points withheld as eyes in seki, as
 * eyes to be filled and for want of two eyes; and capitals are live stones. */
#include "support.h"

/* Walls down the middle, with a dead white stone at A2. */
#define PLAIN "..XO./O.XO./..XO."

/* At the top left, two groups with an eye each share C5. The others have two eyes. */
#define SEKI ".X.O.OX./XXXOOOXX/OOOXXXX./.O.OXX.X/OOOOXXXX"

static const char *map_of(const char *rows, const char *rules, const char *dead)
{
    static char map[256];
    tg_game *game = game_from(rows, rules, TG_BLACK);
    tg_count *count = count_with(game, dead);
    snprintf(map, sizeof map, "%s", rows_of(game));
    tg_point p = 0;
    for (char *c = map; *c; c++) {
        if (*c == '/')
            continue;
        tg_counted_point point = count->points[p++];
        if (point.territory || point.withheld)
            *c = (point.withheld
                      ? ".sfe"
                      : ".bw")[point.withheld ? (int)point.withheld : (int)point.territory];
    }
    return map;
}

/* Counts a game. Gives each side's items that are not 0, and the result. */
static const char *sum_of(tg_game *game, const char *dead)
{
    static char text[256];
    char number[TG_SCORE_TEXT_SIZE];
    tg_count *count = count_with(game, dead);
    size_t used = 0;
    for (int side = 0; side < 2; side++) {
        const tg_tally *tally = side ? &count->white : &count->black;
        tg_score total = 0;
        for (int i = 0; i < TG_ITEM_COUNT; i++) {
            total += tally->items[i];
            if (tally->items[i])
                used += (size_t)snprintf(text + used, sizeof text - used, "%s %s, ",
                                         tg_score_format(tally->items[i], number),
                                         tg_item_name((tg_item)i));
        }
        assert_int_equal(total, tally->total);
        used += (size_t)snprintf(text + used, sizeof text - used, "| ");
    }
    snprintf(text + used, sizeof text - used, "%s", result_text(count->result));
    return text;
}

TEST(japanese_counts_territory_and_prisoners)
{
    tg_game *game = game_from(PLAIN, "japanese", TG_BLACK);
    play(game, "E2 E1 pass E3");
    assert_string_equal(
        sum_of(game, "A2"),
        "6 territory, 1 dead stones, | 1 territory, 1 prisoners, 6.5 komi, | W+1.5");
}

TEST(chinese_counts_stones_and_territory)
{
    assert_string_equal(sum_of(game_from(PLAIN, "chinese", TG_BLACK), "A2"),
                        "6 territory, 3 stones, | 3 territory, 3 stones, 7.5 komi, | W+4.5");
}

TEST(an_unmarked_stone_is_alive_and_naming_a_stone_marks_its_chain)
{
    assert_string_equal(map_of(PLAIN, "", ""), "..XOw/O.XOw/..XOw");
    assert_string_equal(map_of(PLAIN, "", "A2 D1"), "bbXbb/bbXbb/bbXbb");
    tg_game *game = game_from(PLAIN, "", TG_BLACK);
    tg_count *count;
    assert_refused(tg_game_count(&count, game, (tg_point[]){at(game, "A1")}, 1, ERR),
                   "A1 holds no stone");
}

TEST(an_equal_score_goes_as_the_rules_say)
{
    static const char *const cases[][2] = {{"japanese komi=0", "| | W+0"},
                                           {"chinese komi=0", "| | W+0"},
                                           {"japanese-official komi=0", "| | 0"},
                                           {"ing komi=0", "| | B+0"},
                                           {"ties=black komi=0", "| | B+0"}};
    for (int i = 0; i < TG_COUNT_OF(cases); i++)
        assert_string_equal(sum_of(new_game("2", cases[i][0], 0), ""), cases[i][1]);
    assert_string_equal(sum_of(new_game("2", "ing", 1), ""), "| | W+0");
}

TEST(eyes_in_seki_count_only_where_the_rules_say_so)
{
    const char *without = "sX.OsOXb/XXXOOOXX/OOOXXXXb/wOwOXXbX/OOOOXXXX";
    const char *with = "bX.OwOXb/XXXOOOXX/OOOXXXXb/wOwOXXbX/OOOOXXXX";
    assert_string_equal(map_of(SEKI, "japanese", ""), without);
    assert_string_equal(map_of(SEKI, "japanese-official", ""), without);
    assert_string_equal(map_of(SEKI, "chinese", ""), with);
    assert_string_equal(map_of(SEKI, "bga", ""), with);
    assert_string_equal(map_of(SEKI, "chinese seki-points=no", ""), without);
    tg_game *game = game_from(SEKI, "chinese seki-points=no", TG_BLACK);
    tg_count *count = count_with(game, "");
    assert_true(count->points[at(game, "B5")].seki && count->points[at(game, "D5")].seki);
    assert_false(count->points[at(game, "G5")].seki || count->points[at(game, "A3")].seki);
    assert_int_equal(count->black.items[TG_ITEM_STONES], 18 * TG_SCORE_UNIT);
}

TEST(a_wide_open_board_is_no_seki)
{
    static const char *const sizes[] = {"6", "9", "19"};
    for (int i = 0; i < TG_COUNT_OF(sizes); i++) {
        tg_game *game = new_game(sizes[i], "japanese", 0);
        play(game, "A2 E5 B1 F5 pass pass");
        assert_string_equal(sum_of(game, ""), "1 territory, | 6.5 komi, | W+5.5");
    }
    assert_string_equal(map_of("....O/X..../.X...", "japanese-official", ""), "....O/X..../eX...");
}

TEST(groups_that_share_no_liberty_are_in_no_seki)
{
    assert_string_equal(map_of("..XO./..XO.", "japanese", ""), "bbXOw/bbXOw");
}

TEST(an_eye_that_must_be_filled_counts_only_under_everyday_rules)
{
    const char *rows = ".X.X.X.O./XXXXXO.O./OOOOOOOO.";
    assert_string_equal(map_of(rows, "japanese", ""), "bXbXbX.Ow/XXXXXO.Ow/OOOOOOOOw");
    assert_string_equal(map_of(rows, "japanese-official", ""), "bXbXfX.Ow/XXXXXO.Ow/OOOOOOOOw");
}

TEST(a_ring_of_false_looking_eyes_lives)
{
    /* Each eye joins the same two stones, so neither is a cut. */
    tg_graph *ring = NEW(tg_graph, tg_graph_parse, "a b\nb c\nc d\nd a", 15);
    tg_game *game = NEW(tg_game, tg_game_new, ring, &tg_preset_find("japanese-official")->rules, 0);
    play(game, "a pass c");
    assert_string_equal(sum_of(game, ""), "2 territory, | 6.5 komi, | W+4.5");
}

TEST(a_big_eye_of_dead_shape_makes_seki_and_one_of_living_shape_does_not)
{
    assert_string_equal(map_of("...XO./XXXXO./OOOOO.", "japanese-official", ""),
                        "bbbXOw/XXXXOw/OOOOOw");
    assert_string_equal(map_of("..X.O../XXXOOOO", "japanese-official", ""), "ssX.Oss/XXXOOOO");
    assert_string_equal(map_of("OOOO.X.O./XXXXXXOOO", "japanese-official", "A2"),
                        "bbbbbX.Oe/XXXXXXOOO");
    assert_string_equal(map_of("OO.X.O./XXXXOOO", "japanese-official", "A2"), "sssX.Os/XXXXOOO");
}

TEST(handicap_stones_are_made_up_to_white_by_area)
{
    static const char *const cases[][2] = {{"chinese", "3 compensation, 0.5 komi, | B+45.5"},
                                           {"aga", "2 compensation, 0.5 komi, | B+46.5"},
                                           {"new-zealand", "3 stones, | | B+49"},
                                           {"bga", "46 territory, | 0.5 komi, | B+45.5"}};
    for (int i = 0; i < TG_COUNT_OF(cases); i++) {
        tg_game *game = new_game("7", cases[i][0], 3);
        if (tg_game_handicap_left(game))
            play(game, "A1 B2 C3");
        assert_contains(sum_of(game, ""), cases[i][1]);
    }
}

TEST(stone_scoring_takes_two_points_from_each_group)
{
    assert_string_equal(
        sum_of(game_from(".XO.OX./.XO.OX./.XO.OX.", "stone-scoring", TG_BLACK), ""),
        "6 territory, 6 stones, -4 group tax, | 3 territory, 6 stones, -2 group tax, | B+1");
}

TEST(bonuses_go_to_the_first_pass_and_to_the_corners)
{
    tg_game *game = game_from(PLAIN, "wmsg", TG_WHITE);
    play(game, "pass pass");
    assert_contains(sum_of(game, "A2"), "1 bonus, 6.5 komi");
    game = game_from(PLAIN, "wmsg", TG_BLACK);
    play(game, "pass pass");
    assert_contains(sum_of(game, "A2"), "3 stones, 6.5 komi");
    assert_contains(sum_of(game_from(".../.X./...", "chinese corner-bonus=yes", TG_BLACK), ""),
                    "25 bonus");
    assert_contains(sum_of(game_from("X.X/.O./X.X", "chinese corner-bonus=yes", TG_BLACK), ""),
                    "20 bonus");
}
