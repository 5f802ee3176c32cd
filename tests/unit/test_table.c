/* The flow of play: clocks, marking, consent, and saving it all. */
#include "support.h"

static tg_table *table_for(tg_game *game, const char *time)
{
    tg_table_options options = {"Ann", "Bo ]\\", "2024-01-02"};
    assert_ok(tg_time_control_parse(&options.time, time, NULL));
    tg_table *table = NEW(tg_table, tg_table_new, game, &options, 0);
    free_early(game);
    return table;
}

static tg_reason move_at(tg_table *table, const char *name, tg_milliseconds now)
{
    const tg_game *game = tg_table_game(table);
    tg_ruling ruling;
    assert_ok(tg_table_play(table, tg_game_to_move(game), at(game, name), now, &ruling, NULL));
    return ruling.reason;
}

static tg_table *stopped_table(const char *rules)
{
    tg_table *table = table_for(game_from("..XO./O.XO./..XO.", rules, TG_BLACK), "1m");
    move_at(table, "pass", 0);
    move_at(table, "pass", 0);
    return table;
}

static const char *result_of(const tg_table *table)
{
    return result_text(tg_game_result(tg_table_game(table)));
}

static const char *clock_of(const tg_table *table, tg_colour colour, tg_milliseconds now)
{
    static char text[TG_TIME_TEXT_SIZE];
    return tg_clock_format(tg_table_time_control(table), tg_table_clock(table, colour, now), text);
}

/* Saves the table as text, and opens it from that. */
static tg_table *reopened(tg_table *table)
{
    tg_record *record = record_of(written_sgf(NEW(tg_record, tg_table_record, table)));
    table = NEW(tg_table, tg_table_open, record, NULL, NULL, 0);
    free_early(record);
    return table;
}

TEST(the_players_agree_on_dead_stones_and_a_change_withdraws_consent)
{
    tg_table *table = stopped_table("japanese");
    tg_point stone = at(tg_table_game(table), "A2");
    assert_string_equal(result_text(tg_table_count(table)->result), "W+9.5");
    assert_true(!tg_table_is_marked(table) && !tg_table_to_move(table));
    assert_ok(tg_table_accept(table, TG_WHITE, NULL));
    assert_ok(tg_table_mark(table, stone, true, NULL));
    assert_true(tg_table_is_marked(table));
    assert_false(tg_table_has_accepted(table, TG_WHITE));
    assert_int_equal(tg_table_mark(table, stone + 1, true, NULL), TG_ERROR_ARGUMENT);
    assert_ok(tg_table_accept(table, TG_BLACK, NULL));
    assert_ok(tg_table_accept(table, TG_BLACK, NULL));
    assert_ok(tg_table_tick(table, 9999999, NULL));
    assert_string_equal(result_of(table), "?");
    assert_ok(tg_table_accept(table, TG_WHITE, NULL));
    assert_string_equal(result_of(table), "W+2.5");
    assert_int_equal(tg_table_mark(table, stone, false, NULL), TG_ERROR_STATE);
}

TEST(marks_outlast_an_undo_and_a_save_but_not_new_play)
{
    tg_table *table = stopped_table("chinese");
    tg_point stone = at(tg_table_game(table), "A2");
    assert_ok(tg_table_mark(table, stone, true, NULL));
    table = reopened(table);
    assert_ok(tg_table_undo(table, 0, NULL));
    assert_null(tg_table_count(table));
    assert_ok(tg_table_redo(table, 0, NULL));
    assert_true(tg_table_count(table)->points[stone].dead);
    assert_ok(tg_table_accept(table, TG_BLACK, NULL));
    assert_ok(tg_table_accept(table, TG_WHITE, NULL));
    table = reopened(table);
    assert_string_equal(result_of(table), "W+4.5");
    assert_string_equal(tg_table_name(table, TG_WHITE), "Bo ]\\");
    assert_true(tg_table_count(table)->points[stone].dead);
    assert_ok(tg_table_undo(table, 0, NULL));
    assert_ok(tg_table_resume(table, TG_WHITE, 0, NULL));
    move_at(table, "pass", 0);
    move_at(table, "pass", 0);
    assert_false(tg_table_count(table)->points[stone].dead);
}

TEST(where_there_is_nothing_to_agree_the_last_pass_ends_the_game)
{
    tg_table *table = reopened(stopped_table("tromp-taylor"));
    assert_string_equal(result_of(table), "W+11.5");
    assert_ok(tg_table_undo(table, 0, NULL));
    assert_int_equal(tg_game_move_count(tg_table_game(table)), 1);
    assert_ok(tg_table_redo(table, 0, NULL));
    assert_string_equal(result_of(table), "W+11.5");
    assert_int_equal(tg_table_redo(table, 0, NULL), TG_ERROR_STATE);
}

TEST(only_the_movers_clock_runs_and_a_late_move_finds_the_game_over)
{
    tg_table *table = table_for(new_game("9", "", 0), "10s");
    assert_int_equal(move_at(table, "D4", 3000), TG_LEGAL);
    assert_int_equal(move_at(table, "D4", 4000), TG_OCCUPIED);
    assert_string_equal(clock_of(table, TG_BLACK, 8000), "0:07");
    assert_string_equal(clock_of(table, TG_WHITE, 8000), "0:05");
    assert_int_equal(move_at(table, "E5", 13000), TG_PLAY_IS_OVER);
    assert_string_equal(result_of(table), "B+T");
    assert_ok(tg_table_undo(table, 20000, NULL));
    assert_string_equal(clock_of(table, TG_WHITE, 21000), "0:09");
}

TEST(every_clock_is_saved_with_the_game)
{
    static const char *const cases[][3] = {{"1m", "0:25", "0:59"},
                                           {"1m+5s:62s", "0:30", "1:02"},
                                           {"5s+3x20s", "0:20 (2)", "0:04"},
                                           {"5s+4/1m", "0:30 /3", "0:04"}};
    for (int i = 0; i < TG_COUNT_OF(cases); i++) {
        tg_table *table = table_for(new_game("9", "", 0), cases[i][0]);
        move_at(table, "D4", 35000);
        move_at(table, "pass", 36000);
        table = reopened(table);
        char text[TG_TIME_TEXT_SIZE];
        assert_string_equal(tg_time_control_format(tg_table_time_control(table), text),
                            cases[i][0]);
        assert_string_equal(clock_of(table, TG_BLACK, 0), cases[i][1]);
        assert_string_equal(clock_of(table, TG_WHITE, 0), cases[i][2]);
    }
}

static const char *dead_of(const tg_table *table)
{
    const tg_graph *graph = tg_game_graph(tg_table_game(table));
    tg_point dead[64];
    return names_of(graph, dead, tg_count_dead_stones(tg_table_count(table), graph, dead));
}

TEST(a_group_is_marked_with_the_chains_that_share_its_eye_or_two_liberties)
{
    tg_table *table =
        table_for(game_from(".OX...X./O.X.O.X./XXX..OX./..X...X./..X.O.X.", "", 1), "1m");
    const tg_game *game = tg_table_game(table);
    move_at(table, "pass", 0);
    move_at(table, "pass", 0);
    assert_ok(tg_table_mark_group(table, at(game, "B5"), true, NULL));
    assert_string_equal(dead_of(table), "B5 A4");
    assert_ok(tg_table_mark_group(table, at(game, "F3"), true, NULL));
    assert_string_equal(dead_of(table), "B5 A4 E4 F3");
    assert_ok(tg_table_mark(table, at(game, "E4"), false, NULL));
    assert_string_equal(dead_of(table), "B5 A4 F3");
    assert_ok(tg_table_accept(table, TG_BLACK, NULL));
    assert_ok(tg_table_mark_group(table, at(game, "A4"), true, NULL));
    assert_true(tg_table_has_accepted(table, TG_BLACK));
    tg_point only = at(game, "E1"), empty = at(game, "A1");
    assert_int_equal(tg_table_set_dead(table, &empty, 1, NULL), TG_ERROR_ARGUMENT);
    assert_ok(tg_table_set_dead(table, &only, 1, NULL));
    assert_string_equal(dead_of(table), "E1");
    assert_false(tg_table_has_accepted(table, TG_BLACK));
}

TEST(an_undo_needs_the_other_players_consent_and_lapses_with_a_move)
{
    tg_table *table = table_for(new_game("9", "", 0), "1m");
    move_at(table, "D4", 1000);
    assert_int_equal(tg_table_ask_undo(table, TG_WHITE, NULL), TG_ERROR_STATE);
    assert_ok(tg_table_ask_undo(table, TG_BLACK, NULL));
    assert_int_equal(tg_table_answer_undo(table, TG_BLACK, true, 0, NULL), TG_ERROR_STATE);
    move_at(table, "E5", 2000);
    assert_int_equal(tg_table_answer_undo(table, TG_WHITE, true, 0, NULL), TG_ERROR_STATE);
    assert_ok(tg_table_ask_undo(table, TG_BLACK, NULL));
    assert_ok(tg_table_answer_undo(table, TG_WHITE, false, 3000, NULL));
    assert_int_equal(tg_table_undo_asker(table), TG_EMPTY);
    assert_int_equal(tg_game_move_count(tg_table_game(table)), 2);
    assert_ok(tg_table_ask_undo(table, TG_BLACK, NULL));
    assert_ok(tg_table_answer_undo(table, TG_WHITE, true, 4000, NULL));
    assert_int_equal(tg_game_move_count(tg_table_game(table)), 0);
    assert_string_equal(clock_of(table, TG_BLACK, 5000), "0:59");
    tg_table_restart_turn(table, 30000);
    assert_string_equal(clock_of(table, TG_BLACK, 32000), "0:58");
}

TEST(an_undo_reaches_back_over_a_resumption_and_takes_free_handicap_stones_only)
{
    tg_table *table = stopped_table("japanese");
    assert_false(tg_table_may_ask_undo(table, TG_BLACK));
    assert_int_equal(tg_table_undo_length(table, TG_BLACK), 0);
    assert_ok(tg_table_resume(table, TG_WHITE, 0, NULL));
    assert_int_equal(tg_table_undo_length(table, TG_BLACK), 2);
    assert_int_equal(tg_table_undo_length(table, TG_WHITE), 1);
    assert_ok(tg_table_ask_undo(table, TG_WHITE, NULL));
    assert_ok(tg_table_answer_undo(table, TG_BLACK, true, 0, NULL));
    assert_int_equal(tg_game_move_count(tg_table_game(table)), 1);
    assert_int_equal(tg_game_to_move(tg_table_game(table)), TG_WHITE);
    table = table_for(new_game("9", "japanese", 2), "none");
    assert_false(tg_table_may_ask_undo(table, TG_BLACK));
    table = table_for(new_game("9", "chinese", 2), "none");
    move_at(table, "D4", 0);
    assert_ok(tg_table_ask_undo(table, TG_BLACK, NULL));
    assert_ok(tg_table_answer_undo(table, TG_WHITE, true, 0, NULL));
    assert_int_equal(tg_game_handicap_left(tg_table_game(table)), 2);
}

TEST(untimed_moves_and_pauses_cost_nothing_and_the_deadline_follows_the_periods)
{
    tg_game *game = new_game("9", "", 0);
    tg_table_options options = {.time = {TG_TIME_BYOYOMI, 2, 60000, 10000}, .untimed_moves = 1};
    tg_table *table = NEW(tg_table, tg_table_new, game, &options, 0);
    assert_true(tg_table_to_move(table) == TG_BLACK && !tg_table_timed_player(table));
    assert_int_equal(tg_table_deadline(table, 0), INT64_MAX);
    assert_int_equal(move_at(table, "D4", 100000), TG_LEGAL);
    assert_string_equal(clock_of(table, TG_BLACK, 100000), "1:00");
    assert_int_equal(tg_table_deadline(table, 101000), 160000);
    tg_table_set_paused(table, true, 105000);
    assert_true(tg_table_is_paused(table) && tg_table_timed_player(table) == TG_WHITE);
    assert_int_equal(tg_table_deadline(table, 106000), INT64_MAX);
    move_at(table, "E5", 200000);
    assert_string_equal(clock_of(table, TG_WHITE, 200000), "0:55");
    tg_table_set_paused(table, false, 300000);
    assert_int_equal(tg_table_deadline(table, 300000), 360000);
    assert_int_equal(tg_table_deadline(table, 360000), 370000);
    assert_int_equal(tg_table_deadline(table, 390000), 390000);
    assert_ok(tg_table_tick(table, 380000, NULL));
    assert_string_equal(result_of(table), "W+T");
}
