/* What base.h promises of the whole interface. */
#include "support.h"

TEST(the_judge_refuses_a_negative_budget)
{
    tg_game *game = game_from("X..", "", TG_WHITE);
    tg_verdict *verdict;
    tg_judge_options judging = {.nodes = -1};
    assert_refused(tg_game_find_dead(&verdict, game, &judging, ERR), "negative");
    assert_null(verdict);
}

TEST(a_player_is_black_or_white)
{
    tg_game *game = new_game("3", "", 0);
    play(game, "B2 pass pass");
    tg_table *table = NEW(tg_table, tg_table_new, game, NULL, 0);
    for (tg_colour nobody = TG_EMPTY; nobody <= 3; nobody += 3) {
        assert_refused(tg_game_play(game, nobody, 0, NULL, ERR), "Black and White");
        assert_refused(tg_game_set_turn(game, nobody, ERR), "Black and White");
        assert_refused(tg_game_resume(game, nobody, ERR), "Black and White");
        assert_refused(tg_game_resign(game, nobody, ERR), "Black or White");
        assert_refused(tg_table_accept(table, nobody, ERR), "Black and White");
        assert_refused(tg_table_resume(table, nobody, 0, ERR), "Black and White");
        assert_refused(tg_table_resign(table, nobody, ERR), "Black or White");
        assert_refused(tg_table_ask_undo(table, nobody, ERR), "Black and White");
        assert_refused(tg_table_answer_undo(table, nobody, true, 0, ERR), "Black and White");
        assert_refused(tg_table_set_name(table, nobody, "Ann", ERR), "Black and White");
    }
    assert_false(tg_table_has_accepted(table, TG_BLACK));
    assert_int_equal(tg_game_phase(tg_table_game(table)), TG_PHASE_STOPPED);
}

TEST(what_is_passed_in_stays_the_callers)
{
    tg_game *game = new_game("3", "", 0);
    char name[] = "Ann";
    tg_table *table = NEW(tg_table, tg_table_new, game, &(tg_table_options){name}, 0);
    name[0] = '\0';
    assert_ok(tg_table_play(table, TG_BLACK, 0, 0, NULL, NULL));
    assert_int_equal(tg_game_move_count(game), 0);
    free_early(game);
    assert_string_equal(rows_of(tg_table_game(table)), "X../.../...");
    assert_string_equal(tg_table_name(table, TG_BLACK), "Ann");
}

TEST(a_value_that_cannot_be_read_is_quoted_and_changes_nothing)
{
    tg_score score = 1;
    tg_result result = {.margin = 1};
    tg_time_control control = {.main = 1};
    tg_rules rules = rules_of("aga");
    assert_refused(tg_score_parse(&score, "6.5\033x", ERR), "'6.5?x'");
    assert_refused(tg_result_parse(&result, "B+x", ERR), "'B+x'");
    assert_refused(tg_time_control_parse(&control, "5m+x", ERR), "'5m+x'");
    assert_refused(tg_rules_apply(&rules, "chinese ko=x", ERR), "'x'");
    assert_refused(tg_rules_named(&rules, "x", ERR), "'x'");
    assert_int_equal(score + result.margin + control.main, 3);
    assert_string_equal(rules.preset, "aga");
}

TEST(results_read_back_as_they_are_written)
{
    static const char *const cases[][2] = {
        {"B+3.5", "Black wins by 3.5 points"},
        {"W+1", "White wins by 1 point"},
        {"W+0", "White wins, since the scores are equal"},
        {"B+R", "Black wins by resignation"},
        {"W+T", "White wins on time"},
        {"W+F", "White wins by forfeit"},
        {"B+", "Black wins"},
        {"0", "The game is a draw"},
        {"Void", "The game has no result"},
        {"?", "The result is not known"},
    };
    for (int i = 0; i < TG_COUNT_OF(cases); i++) {
        char text[TG_RESULT_TEXT_SIZE];
        tg_result result;
        assert_ok(tg_result_parse(&result, cases[i][0], NULL));
        assert_string_equal(tg_result_format(result, text), cases[i][0]);
        assert_string_equal(tg_result_describe(result, text), cases[i][1]);
    }
}

TEST(a_wrong_question_is_refused)
{
    static const tg_point occupied[] = {0}, suicide[] = {TG_PASS, 1}, outside[] = {99};
    tg_game *game = game_from("X.X/.X./...", "", TG_BLACK);
    const struct {
        tg_question question;
        const char *words;
    } cases[] = {
        {{.topic = 3}, "the topic must be"},
        {{.to_play = 3}, "Black, White or nobody"},
        {{.nodes = -1}, "cannot be negative"},
        {{.to_play = TG_BLACK, .move_count = 1}, "moves are missing"},
        {{.moves = occupied, .move_count = 1}, "need a player to move"},
        {{.to_play = TG_BLACK, .ko = 2}, "on an empty point"},
        {{.to_play = TG_BLACK, .moves = occupied, .move_count = 1}, "A3: the point is occupied"},
        {{.to_play = TG_BLACK, .moves = suicide, .move_count = 2},
         "White cannot play B3: it is suicide"},
        {{.to_play = TG_BLACK, .moves = outside, .move_count = 1}, "it is off the board"},
    };
    for (int i = 0; i < TG_COUNT_OF(cases); i++) {
        tg_solution *solution;
        tg_question question = cases[i].question;
        question.memory = TG_MIN_SOLVER_MEMORY;
        question.ko = question.ko ? question.ko : TG_NO_POINT;
        assert_refused(tg_solve(&solution, tg_game_position(game), &question, ERR), cases[i].words);
        assert_null(solution);
    }
}
