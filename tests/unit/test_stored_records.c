/* Records as released versions wrote them must go on meaning the same. Never change a file in
 * compatibility/records: add one when tengen comes to write something new. */
#include "support.h"

static tg_record *stored(const char *name)
{
    char path[128];
    snprintf(path, sizeof path, "compatibility/records/%s.sgf", name);
    tg_record *record = record_of(file_text(path));
    assert_int_equal(tg_record_warning_count(record), 0);
    return record;
}

typedef struct meaning {
    const char *board, *rules, *clock;
    tg_score komi;
    int32_t handicap, moves;
    const char *black, *white, *result;
} meaning;

static tg_table *open_as(const char *name, meaning wanted)
{
    char text[TG_RULES_TEXT_SIZE];
    tg_record *record = stored(name);
    assert_int_equal(tg_record_terms(record).source, TG_RULES_EXACT);
    tg_table *table = NEW(tg_table, tg_table_open, record, NULL, NULL, 0);
    free_early(record);

    const tg_game *game = tg_table_game(table);
    assert_string_equal(tg_graph_description(tg_game_graph(game)), wanted.board);
    assert_string_equal(tg_rules_format(tg_game_rules(game), false, text), wanted.rules);
    assert_string_equal(tg_time_control_format(tg_table_time_control(table), text), wanted.clock);
    assert_int_equal(tg_game_komi(game), wanted.komi);
    assert_int_equal(tg_game_handicap(game), wanted.handicap);
    assert_int_equal(tg_game_move_count(game), wanted.moves);
    assert_string_equal(stones_of(game, TG_BLACK), wanted.black);
    assert_string_equal(stones_of(game, TG_WHITE), wanted.white);
    assert_string_equal(result_text(tg_game_result(game)), wanted.result);
    return table;
}

static void assert_clock(const tg_table *table, tg_colour player, tg_clock wanted)
{
    tg_clock clock = tg_table_clock(table, player, 0);
    assert_int_equal(clock.main ? clock.main : clock.period, wanted.main + wanted.period);
    assert_int_equal(clock.main, wanted.main);
    assert_int_equal(clock.count, wanted.count);
}

TEST(a_graph_with_names_and_places)
{
    tg_table *table =
        open_as("graph", (meaning){"graph", "chinese", "none", 50, 0, 5, "hub tail", "", "B+4.5"});
    const tg_game *game = tg_table_game(table);
    const tg_place *places = tg_graph_places(tg_game_graph(game));
    assert_int_equal(tg_graph_line_count(tg_game_graph(game)), 5);
    assert_true(places[at(game, "尖")].x == 2.5 && places[at(game, "left")].y == -1);
    assert_int_equal(tg_game_prisoners(game, TG_BLACK), 1);
    assert_string_equal(result_text(tg_table_count(table)->result), "B+4.5");
}

TEST(a_torus_with_changed_rules_and_awkward_names)
{
    tg_table *table =
        open_as("torus", (meaning){"torus:5x5",
                                   "aga ko=positional suicide=multi ties=black three-passes=yes",
                                   "30m", -325, 0, 3, "A2 A1", "E1", "B+R"});
    assert_string_equal(tg_table_name(table, TG_BLACK), "A]n\\n");
    assert_string_equal(tg_table_name(table, TG_WHITE), "本因坊");
    assert_clock(table, TG_WHITE, (tg_clock){.main = 1799989});
}

TEST(points_by_name_and_canadian_overtime)
{
    tg_table *table = open_as("hexagonal", (meaning){"hexagonal:2", "new-zealand", "0s+25/5m", 700,
                                                     0, 3, "B1", "C1", "?"});
    assert_int_equal(tg_game_to_move(tg_table_game(table)), TG_WHITE);
    assert_clock(table, TG_BLACK, (tg_clock){.period = 299980, .count = 23});
    assert_clock(table, TG_WHITE, (tg_clock){.period = 299985, .count = 24});
}

TEST(a_free_handicap_a_resumption_and_a_dead_stone)
{
    static const char *const names[] = {"counted", "reviewed"};
    for (int i = 0; i < TG_COUNT_OF(names); i++) {
        tg_table *table =
            open_as(names[i], (meaning){"5x5", "chinese", "0s+3x30s", 50, 2, 15,
                                        "C5 B4 C4 C3 B2 C2 C1", "D5 D4 D3 D2 A1 D1", "B+2.5"});
        const tg_count *count = tg_table_count(table);
        assert_true(count->points[at(tg_table_game(table), "A1")].dead);
        assert_int_equal(count->black.total, 1500);
        assert_int_equal(count->white.total, 1250);
        assert_clock(table, TG_BLACK, (tg_clock){.period = 30000, .count = 3});
    }
}

TEST(an_unfinished_game_with_a_capped_fischer_clock)
{
    tg_table *table = open_as(
        "unfinished", (meaning){"9x9", "japanese", "5m+10s:6m", 50, 2, 2, "G7 H5 C3", "E5", "?"});
    assert_int_equal(tg_game_phase(tg_table_game(table)), TG_PHASE_PLAY);
    assert_clock(table, TG_WHITE, (tg_clock){.main = 309995});
}

TEST(a_repaired_record_needs_no_more_repairing)
{
    tg_record *record = stored("mended");
    const tg_node *first = tg_node_child(tg_record_root(record));
    assert_int_equal(tg_record_terms(record).rules.komi, 650);
    assert_string_equal(result_text(tg_record_terms(record).result), "B+R");
    assert_string_equal(tg_record_info(record, "TGO"), "KM:6,5");
    assert_string_equal(tg_record_info(record, "XY"), "kept");
    assert_string_equal(tg_node_value(first, "C"), "Two\nlines");
    assert_string_equal(tg_node_value(tg_node_sibling(tg_node_child(first)), "B"), "gg");
}

TEST(a_new_review_replaces_a_stored_one)
{
    tg_record *reviewed = stored("reviewed"), *plain = stored("counted");
    tg_review_options options = tg_review_defaults();
    options.visits = 1;
    options.mistakes = 0;
    tg_review *review = NEW(tg_review, tg_record_review, plain, NULL, &options);
    assert_ok(tg_record_annotate(reviewed, review, NULL));
    assert_ok(tg_record_annotate(plain, review, NULL));
    assert_string_equal(written_sgf(reviewed), written_sgf(plain));
}

TEST(terms_from_a_later_version_are_not_passed_over_in_silence)
{
    tg_record *record = record_of("(;RU[Chinese]TGR[chinese auction=yes]TM[60]TGT[1m~3s];B[aa])");
    assert_int_equal(tg_record_warning_count(record), 2);
    assert_contains(tg_record_warning(record, 0), "TGR[chinese auction=yes] is not a set of rules");
    assert_contains(tg_record_warning(record, 1), "TGT[1m~3s] is not a clock");
    assert_int_equal(tg_record_terms(record).source, TG_RULES_NAMED);
    assert_int_equal(tg_record_time_control(record).main, 60000);
}
