/* Moves and their rulings: capture, suicide, ko, cycles, and how play ends. */
#include "support.h"

#define KO ".XO./XO.O/.XO."
#define TRIPLE_KO ".XO..OX..XO./XO.OOX.XXO.O/.XO..OX..XO."
#define ROUND_OF_THREE "C2 G2 L2 B2 F2 K2"

static const char *explained(tg_game *game, const char *name)
{
    static char text[TG_MESSAGE_SIZE];
    tg_ruling ruling = ruling_on(game, name);
    return tg_game_explain(game, &ruling, TG_LABELS_STANDARD, text);
}

TEST(the_board_starts_empty_and_players_alternate_from_black)
{
    tg_game *game = new_game("3", "", 0);
    assert_string_equal(rows_of(game), ".../.../...");
    assert_int_equal(tg_game_try(game, TG_WHITE, 0).reason, TG_OUT_OF_TURN);
    play(game, "A1 C3 pass");
    assert_int_equal(tg_game_to_move(game), TG_WHITE);
    assert_string_equal(rows_of(game), "..O/.../X..");
}

TEST(a_refused_move_changes_nothing_and_gives_the_first_reason)
{
    tg_game *game = game_from(".X./X.O", "", TG_WHITE);
    tg_ruling ruling;
    assert_ok(tg_game_play(game, TG_BLACK, at(game, "C1"), &ruling, NULL));
    assert_int_equal(ruling.reason, TG_OCCUPIED);
    assert_ok(tg_game_play(game, TG_BLACK, 6, &ruling, NULL));
    assert_int_equal(ruling.reason, TG_OFF_BOARD);
    assert_string_equal(explained(game, "B2"), "B2 already holds a stone");
    assert_string_equal(
        explained(game, "A2"),
        "A2 would have no liberty and capture nothing, and these rules forbid suicide");
    assert_string_equal(rows_of(game), ".X./X.O");
    assert_int_equal(tg_game_move_count(game), 0);
    assert_int_equal(tg_game_play(game, TG_EMPTY, 0, &ruling, NULL), TG_ERROR_ARGUMENT);
}

TEST(a_play_that_captures_is_never_suicide)
{
    tg_game *game = game_from(".OX./OX../X...", "", TG_BLACK);
    play(game, "A3");
    assert_string_equal(rows_of(game), "X.X./.X../X...");
    assert_int_equal(tg_game_prisoners(game, TG_BLACK), 2);
}

TEST(suicide_follows_the_rules_and_gives_prisoners_to_the_opponent)
{
    static const struct {
        const char *rules;
        tg_reason one, two;
    } cases[] = {{"suicide=none", TG_SUICIDE, TG_SUICIDE},
                 {"suicide=multi", TG_SUICIDE, TG_LEGAL},
                 {"suicide=all", TG_LEGAL, TG_LEGAL},
                 {"tromp-taylor", TG_SUPERKO, TG_LEGAL},
                 {"new-zealand", TG_LEGAL, TG_LEGAL}};
    for (int i = 0; i < TG_COUNT_OF(cases); i++) {
        tg_game *game = game_from(".O.OX./OO.OOO", cases[i].rules, TG_BLACK);
        assert_int_equal(ruling_on(game, "A2").reason, cases[i].one);
        assert_int_equal(ruling_on(game, "F2").reason, cases[i].two);
        if (cases[i].two == TG_LEGAL) {
            play(game, "F2");
            assert_string_equal(rows_of(game), ".O.O../OO.OOO");
            assert_int_equal(tg_game_prisoners(game, TG_WHITE), 2);
        }
    }
}

TEST(a_ko_may_be_retaken_only_after_another_move)
{
    tg_game *game = game_from(KO, "", TG_BLACK);
    play(game, "C2");
    assert_int_equal(tg_game_ko_point(game), at(game, "B2"));
    assert_string_equal(explained(game, "B2"),
                        "B2 would retake the ko at once: White must play elsewhere first");
    tg_point legal[12];
    assert_string_equal(names_of(tg_game_graph(game), legal, tg_game_legal_plays(game, legal)),
                        "D3 D1");
    play(game, "D3 pass B2");
    assert_int_equal(tg_game_prisoners(game, TG_WHITE), 1);
}

TEST(natural_situational_superko_allows_a_retake_after_a_pass)
{
    tg_game *game = game_from(".XO../X..O./.XO..", "ko=natural-situational", TG_WHITE);
    play(game, "B2 E1 pass C2");
    assert_int_equal(ruling_on(game, "B2").reason, TG_LEGAL);
    assert_int_equal(tg_game_ko_point(game), TG_NO_POINT);
}

TEST(a_longer_cycle_is_reported_with_its_ko_chains_and_play_goes_on)
{
    tg_game *game = game_from(TRIPLE_KO, "", TG_BLACK);
    play(game, "C2 G2 L2 B2 F2");
    assert_int_equal(ruling_on(game, "K2").cycle_length, 6);
    play(game, "K2 " ROUND_OF_THREE " " ROUND_OF_THREE);
    assert_int_equal(tg_game_phase(game), TG_PHASE_PLAY);
    tg_cycle *cycle;
    assert_ok(tg_game_cycle(&cycle, game, 6, NULL));
    assert_true(cycle->length == 6 && !cycle->has_pass && cycle->chain_count == 6);
    assert_true(cycle->chains[1].colour == TG_BLACK && cycle->chains[1].captured_at == 2);
    assert_int_equal(cycle->chains[1].points[0], at(game, "F2"));
    tg_cycle_free(cycle);
    assert_int_equal(tg_game_cycle(&cycle, game, 5, NULL), TG_ERROR_ARGUMENT);
}

TEST(superko_names_the_position_that_would_return)
{
    tg_game *game = game_from(TRIPLE_KO, "chinese-kgs", TG_BLACK);
    play(game, "pass M3 C2 G2 L2 B2 F2");
    assert_string_equal(
        explained(game, "K2"),
        "K2 would repeat the position after move 2, which positional superko forbids");
}

TEST(sending_two_and_returning_one_tells_positional_from_situational)
{
    for (int allowed = 0; allowed < 2; allowed++) {
        tg_game *game =
            game_from(".X.O./XOOO./X....", allowed ? "ko=situational" : "ko=positional", TG_BLACK);
        play(game, "C3 A3");
        assert_int_equal(ruling_on(game, "B3").reason, allowed ? TG_LEGAL : TG_SUPERKO);
        assert_int_equal(ruling_on(game, "B3").cycle_length, 3);
    }
}

TEST(a_cycle_may_hold_a_pass)
{
    tg_game *game = game_from(".X.O./XOOO./X....", "", TG_BLACK);
    play(game, "C3 A3 pass");
    assert_ok(tg_game_force(game, TG_BLACK, at(game, "B3"), NULL, NULL));
    tg_cycle *cycle;
    assert_ok(tg_game_cycle(&cycle, game, 4, NULL));
    assert_true(cycle->length == 4 && cycle->has_pass && cycle->chain_count == 2);
    assert_string_equal(
        names_of(tg_game_graph(game), cycle->chains[0].points, cycle->chains[0].size), "B3 C3");
    tg_cycle_free(cycle);
}

TEST(a_cycle_played_round_twice_ends_the_game_where_the_rules_say_so)
{
    static const char *const cases[][2] = {
        {"japanese-official", "Void"}, {"korean", "0"}, {"igs", "Void"}};
    for (int i = 0; i < TG_COUNT_OF(cases); i++) {
        tg_game *game = game_from(TRIPLE_KO, cases[i][0], TG_BLACK);
        play(game, ROUND_OF_THREE " " ROUND_OF_THREE);
        assert_int_equal(tg_game_phase(game), TG_PHASE_OVER);
        assert_string_equal(result_text(tg_game_result(game)), cases[i][1]);
        assert_true(tg_game_undo(game));
        assert_int_equal(tg_game_phase(game), TG_PHASE_PLAY);
    }
}

TEST(the_tibetan_ban_forbids_a_snapback)
{
    for (int banned = 0; banned < 2; banned++) {
        tg_game *game =
            game_from("..OX./OOOX./XXXX.", banned ? "emptied-point-ban=yes" : "", TG_BLACK);
        play(game, "B3 A3");
        assert_int_equal(ruling_on(game, "B3").reason, banned ? TG_KO : TG_LEGAL);
        assert_int_equal(ruling_on(game, "B3").captured, 5);
    }
}

TEST(passes_stop_play_as_the_rules_say)
{
    static const char *const cases[][2] = {{"japanese", "A1 pass pass"},
                                           {"chinese", "pass A1 pass pass"},
                                           {"igs", "pass pass pass"},
                                           {"aga", "pass pass"},
                                           {"aga", "A1 pass pass pass"}};
    for (int i = 0; i < TG_COUNT_OF(cases); i++) {
        tg_game *game = new_game("3", cases[i][0], 0);
        play(game, cases[i][1]);
        assert_int_equal(tg_game_phase(game), TG_PHASE_STOPPED);
        assert_int_equal(ruling_on(game, "B2").reason, TG_PLAY_IS_OVER);
    }
}

TEST(play_resumes_as_the_rules_say)
{
    tg_game *game = new_game("3", "japanese-official", 0);
    assert_int_equal(tg_game_resume(game, TG_BLACK, NULL), TG_ERROR_STATE);
    play(game, "pass pass");
    assert_ok(tg_game_resume(game, TG_BLACK, NULL));
    assert_int_equal(tg_game_to_move(game), TG_WHITE);

    game = new_game("3", "aga", 0);
    play(game, "pass pass");
    assert_false(tg_game_stones_stay(game));
    assert_ok(tg_game_resume(game, TG_BLACK, NULL));
    assert_int_equal(tg_game_to_move(game), TG_BLACK);
    play(game, "pass pass");
    assert_true(tg_game_stones_stay(game));

    game = new_game("3", "tromp-taylor", 0);
    play(game, "pass pass");
    assert_int_equal(tg_game_resume(game, TG_BLACK, NULL), TG_ERROR_STATE);
}

TEST(in_capture_go_the_first_capture_wins)
{
    tg_game *game = new_game("3", "capture", 0);
    play(game, "A1 A2 C3 B1");
    assert_string_equal(result_text(tg_game_result(game)), "W+");
    assert_int_equal(ruling_on(game, "B2").reason, TG_PLAY_IS_OVER);
}

TEST(resigning_can_be_undone_and_redone_and_a_new_move_drops_the_redo)
{
    tg_game *game = new_game("3", "", 0);
    play(game, "A1 B2");
    assert_ok(tg_game_resign(game, TG_BLACK, NULL));
    assert_int_equal(tg_game_resign(game, TG_WHITE, NULL), TG_ERROR_STATE);
    while (tg_game_undo(game))
        ruling_on(game, "C3");
    assert_string_equal(rows_of(game), ".../.../...");
    while (tg_game_redo(game))
        ruling_on(game, "C3");
    assert_string_equal(result_text(tg_game_result(game)), "W+R");
    assert_true(tg_game_undo(game) && tg_game_undo(game));
    play(game, "C1");
    assert_false(tg_game_redo(game));
}

TEST(play_never_runs_out_of_stones)
{
    tg_game *game = new_game("19", "", 0);
    for (tg_point p = 0; p < 360; p++) {
        assert_ok(tg_game_play(game, TG_BLACK, p, NULL, NULL));
        play(game, "pass");
    }
    assert_int_equal(tg_position_colour_count(tg_game_position(game), TG_BLACK), 360);
}

TEST(the_census_gives_the_published_numbers)
{
    static const struct {
        const char *size;
        uint64_t positions, games;
    } cases[] = {{"1x1", 1, 1},   {"1x2", 5, 9},  {"1x3", 15, 907}, {"2x2", 57},
                 {"1x10", 18413}, {"3x3", 12675}, {"3x4", 321689}};
    tg_rules rules = rules_of("tromp-taylor");
    for (int i = 0; i < TG_COUNT_OF(cases); i++) {
        tg_graph *graph = board(cases[i].size);
        uint64_t count = 0;
        assert_ok(tg_census_positions(&count, graph, NULL));
        assert_int_equal(count, cases[i].positions);
        assert_int_equal(tg_census_games(&count, graph, &rules, 1000, NULL),
                         cases[i].games ? TG_OK : TG_ERROR_LIMIT);
        assert_int_equal(count, cases[i].games ? cases[i].games : cases[i].positions);
    }
}

TEST(every_reason_has_its_sentence)
{
    char text[TG_MESSAGE_SIZE];
    tg_game *game = new_game("5", "chinese", 2);
    assert_string_equal(explained(game, "pass"),
                        "Black must place the handicap stones before passing: 2 to go");
    play(game, "B2 D4");
    assert_string_equal(explained(game, "C3"), "C3 is legal");
    tg_ruling ruling = tg_game_try(game, TG_BLACK, 0);
    assert_string_equal(tg_game_explain(game, &ruling, TG_LABELS_STANDARD, text),
                        "it is White's turn, not Black's");
    ruling = tg_game_try(game, TG_WHITE, 25);
    assert_string_equal(tg_game_explain(game, &ruling, TG_LABELS_STANDARD, text),
                        "White's move is not on the board");
    play(game, "pass pass");
    assert_string_equal(explained(game, "C3"),
                        "passes have stopped play: count the game or resume it");
    assert_ok(tg_game_resign(game, TG_BLACK, NULL));
    assert_string_equal(explained(game, "C3"), "the game is over");

    game = game_from("O.X.", "japanese", TG_WHITE);
    assert_string_equal(explained(game, "B1"), "B1 would leave 2 white stones with no liberty and "
                                               "capture nothing, and these rules forbid suicide");
    game = new_game("1", "tromp-taylor", 0);
    assert_string_equal(explained(game, "A1"),
                        "A1 would repeat the starting position, which positional superko forbids");
    game = game_from("OO.", "japanese emptied-point-ban=yes", TG_BLACK);
    play(game, "C1");
    assert_string_equal(
        explained(game, "A1"),
        "Black has just emptied A1, and these rules make White play elsewhere first");
}
