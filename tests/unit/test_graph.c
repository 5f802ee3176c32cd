/* Boards: their shapes, star points and names, and graphs from files. */

#include "support.h"

static tg_point named(const tg_graph *graph, const char *name, tg_labels labels)
{
    tg_point point;
    return tg_graph_find_point(&point, graph, name, labels, NULL) ? TG_NO_POINT : point;
}

static const char *neighbours_of(const tg_graph *graph, const char *name)
{
    const tg_point *points;
    int32_t count = tg_graph_neighbours(graph, named(graph, name, TG_LABELS_STANDARD), &points);
    return names_of(graph, points, count);
}

TEST(each_shape_has_its_points_and_lines)
{
    static const struct {
        const char *text, *description;
        int32_t points, lines;
        const char *point, *neighbours;
    } boards[] = {
        {"1", "1x1", 1, 0, "A1", ""},
        {"19", "19x19", 361, 684, "A1", "A2 B1"},
        {"52 x 52", "52x52", 2704, 5304, "BB52", "BA52 BB51"},
        {"3x1", "3x1", 3, 2, "B1", "A1 C1"},
        {"cylinder:4x3", "cylinder:4x3", 12, 20, "A1", "A2 B1 D1"},
        {"torus:4", "torus:4x4", 16, 32, "A1", "A4 A2 B1 D1"},
        {"torus:2x1", "torus:2x1", 2, 1, "A1", "B1"},
        {"hex:1", "hexagonal:1", 6, 6, "A1", "A2 B1"},
        {"Hexagonal:4", "hexagonal:4", 96, 132, "G4", "G5 F4 H4"},
        {"tri:3", "triangular:3", 19, 42, "E3", "D4 F4 C3 G3 D2 F2"},
        {"3x3x3", "3x3x3", 27, 54, "B2.2", "B2.1 B3.2 A2.2 C2.2 B1.2 B2.3"},
    };
    for (int i = 0; i < TG_COUNT_OF(boards); i++) {
        tg_graph *graph = board(boards[i].text);
        assert_string_equal(tg_graph_description(graph), boards[i].description);
        assert_int_equal(tg_graph_point_count(graph), boards[i].points);
        assert_int_equal(tg_graph_line_count(graph), boards[i].lines);
        assert_string_equal(neighbours_of(graph, boards[i].point), boards[i].neighbours);
        for (tg_point p = 0; p < boards[i].points; p++)
            for (tg_labels labels = 0; labels <= TG_LABELS_BOOK; labels++) {
                char name[TG_NAME_SIZE];
                assert_int_equal(named(graph, tg_graph_point_name(graph, p, labels, name), labels),
                                 p);
            }
    }
}

TEST(a_wrong_board_is_refused_with_what_is_allowed)
{
    static const char *const cases[][2] = {{"0", "from 1 to 52"},
                                           {"53x9", "from 1 to 52"},
                                           {"99999999999", "from 1 to 52"},
                                           {"hex:14", "from 1 to 13"},
                                           {"hex:3x3", "hexagonal:4"},
                                           {"torus:2x2x2", "torus:9"},
                                           {"9x", "9x13"},
                                           {"-9", "9x13"},
                                           {"", "9x13"}};
    for (int i = 0; i < TG_COUNT_OF(cases); i++) {
        tg_graph *graph;
        assert_refused(tg_graph_named(&graph, cases[i][0], ERR), cases[i][1]);
        assert_null(graph);
    }
}

TEST(star_points_are_the_customary_ones)
{
    static const char *const cases[][2] = {{"19", "D16 K16 Q16 D10 K10 Q10 D4 K4 Q4"},
                                           {"21", "D18 L18 S18 D11 L11 S11 D4 L4 S4"},
                                           {"17", "D14 J14 O14 D9 J9 O9 D4 J4 O4"},
                                           {"13", "D10 K10 G7 D4 K4"},
                                           {"9", "C7 G7 E5 C3 G3"},
                                           {"8", "C6 F6 C3 F3"},
                                           {"5", "C3"},
                                           {"4", ""}};
    for (int i = 0; i < TG_COUNT_OF(cases); i++) {
        tg_graph *graph = board(cases[i][0]);
        tg_point stars[16];
        int32_t count = 0;
        for (tg_point p = 0; p < tg_graph_point_count(graph); p++)
            if (tg_graph_is_star(graph, p))
                stars[count++] = p;
        assert_string_equal(names_of(graph, stars, count), cases[i][1]);
    }
}

TEST(both_labellings_take_either_order_and_case)
{
    tg_graph *graph = board("19");
    const tg_point tengen = 180;
    char name[TG_NAME_SIZE];
    assert_string_equal(tg_graph_point_name(graph, tengen, TG_LABELS_STANDARD, name), "K10");
    assert_string_equal(tg_graph_point_name(graph, tengen, TG_LABELS_BOOK, name), "10J");
    assert_int_equal(named(graph, "10k", TG_LABELS_STANDARD), tengen);
    assert_int_equal(named(graph, " j 10 ", TG_LABELS_BOOK), tengen);
    assert_int_equal(named(graph, "10J", TG_LABELS_STANDARD), tengen - 1);
    assert_true(tg_graph_is_star(graph, named(graph, "4D", TG_LABELS_BOOK)));
    assert_true(tg_graph_is_star(graph, named(graph, "4P", TG_LABELS_BOOK)));
    assert_true(tg_graph_is_star(graph, named(graph, "16P", TG_LABELS_BOOK)));
    assert_int_equal(named(graph, "PASS", TG_LABELS_BOOK), TG_PASS);
    static const char *const wrong[] = {"I5", "U1",  "A0",   "A20", "A",
                                        "5",  "A1x", "A1.1", "",    "AAA1"};
    for (int i = 0; i < TG_COUNT_OF(wrong); i++)
        assert_int_equal(named(graph, wrong[i], TG_LABELS_STANDARD), TG_NO_POINT);
    assert_true(tg_graph_name_is_bookish(graph, "10J") && tg_graph_name_is_bookish(graph, "3i"));
    assert_false(tg_graph_name_is_bookish(graph, "4H") || tg_graph_name_is_bookish(graph, "J10"));
}

static char *rewritten(const char *bytes, size_t size)
{
    tg_graph *graph = NEW(tg_graph, tg_graph_parse, bytes, size);
    return NEW(char, tg_graph_write, graph);
}

#define BYTES(text)            \
    {                          \
        text, sizeof(text) - 1 \
    }

TEST(a_graph_file_reads_the_same_however_it_was_saved)
{
    static const struct {
        const char *bytes;
        size_t size;
    } files[] = {BYTES("a é\né c\nd"),
                 BYTES("\xEF\xBB\xBF# A path\r\n\r\n  a\té \r\né  c # again\r\nc é\r\nd\r\n\x1A"),
                 BYTES("Source,Target\r\"a\",\"é\"\ré;c\r,\rd,\r"),
                 BYTES("sep=;\ntarget;source\na;é\né;c\nd"),
                 BYTES("```csv\na é\né c\nd\n```\n"),
                 BYTES("a -- \xE9\n\xE9 c {}\nd\n"),
                 BYTES("\xFF\xFE"
                       "a\0 \0\xE9\0\n\0\xE9\0 \0c\0\n\0d\0")};
    for (int i = 0; i < TG_COUNT_OF(files); i++)
        assert_string_equal(rewritten(files[i].bytes, files[i].size), "a\né\nc\nd\na é\né c\n");
    const char *placed = "a @ 0 0\nb @ (1.5, -2)\nc @ 1,5 2e-1\nd @ 3,4\na b";
    assert_string_equal(rewritten(placed, strlen(placed)),
                        "a @ 0 0\nb @ 1.5 -2\nc @ 1.5 0.2\nd @ 3 4\na b\n");
    const char *like_headings[] = {"from -- to", "from\nto\nfrom to\n"};
    for (int i = 0; i < TG_COUNT_OF(like_headings); i++)
        assert_string_equal(rewritten(like_headings[i], strlen(like_headings[i])),
                            "from\nto\nfrom to\n");
}

TEST(a_graph_file_that_only_resembles_a_doubtful_one_is_read)
{
    static const char *const cases[][2] = {{"u -- v\n1 2", "u\nv\n1\n2\nu v\n1 2\n"},
                                           {"u v\nv 1", "u\nv\n1\nu v\nv 1\n"},
                                           {"a b\nc d", "a\nb\nc\nd\na b\nc d\n"},
                                           {"Esta\xE7\xE3o", "Estação\n"},
                                           {"# \xCC\xE8\xF0\na", "a\n"}};
    for (int i = 0; i < TG_COUNT_OF(cases); i++)
        assert_string_equal(rewritten(cases[i][0], strlen(cases[i][0])), cases[i][1]);
}

TEST(a_wrong_graph_file_is_refused_with_its_line)
{
    static const char *const cases[][2] = {
        {"", "no points"},
        {"a b\nb b", "line 2: a line must join two different"},
        {"a 1 2", "line 1: expected 'a b'"},
        {"My board\nfrom,to\na,b", "line 2: this looks like a heading"},
        {"# Friends\nnode1,node2\n1,2\n2,3", "line 2: this looks like a heading"},
        {"a b\nb \x93\x8C\x8B\x9E", "line 2: this is not UTF-8"}, /* Shift JIS */
        {"\xCC\xE8\xF0 b", "line 1: this is not UTF-8"},          /* Windows-1251 */
        {"\xB1\xB1 b", "line 1: this is not UTF-8"},              /* GBK */
        {"Z\xC3\xBCrich K\xF6ln", "line 1: this is not UTF-8"},
        {"a b\na @ 0 0", "line 1: 'b' has no coordinates"},
        {"a @ 0 0\na @ 1 1", "line 2: 'a' already has"},
        {"a @ 1", "two numbers"},
        {"a @ 1e99 0", "within 1000000000"},
        {"a Pass", "is a move"},
        {"a \x1B[2J", "'?[2J' may not hold"}};
    for (int i = 0; i < TG_COUNT_OF(cases); i++) {
        tg_graph *graph;
        assert_true(tg_graph_parse(&graph, cases[i][0], strlen(cases[i][0]), ERR));
        assert_contains(test_error.message, cases[i][1]);
    }
}

TEST(own_names_match_in_any_case_unless_that_is_ambiguous)
{
    const char *const names[] = {"Oslo", "ab", "AB"};
    tg_graph *graph = NEW(tg_graph, tg_graph_new, 3, NULL, 0, names, NULL);
    assert_int_equal(named(graph, "OSLO", TG_LABELS_STANDARD), 0);
    assert_int_equal(named(graph, "AB", TG_LABELS_STANDARD), 2);
    assert_int_equal(named(graph, "Ab", TG_LABELS_STANDARD), TG_NO_POINT);
    assert_true(tg_graph_new(&graph, 2, &(tg_line){0, 2}, 1, NULL, NULL, NULL));
    assert_true(tg_graph_new(&graph, 2, NULL, 0, (const char *const[]){"a", "a"}, NULL, NULL));
    assert_int_equal(tg_graph_new(&graph, TG_MAX_POINTS + 1, NULL, 0, NULL, NULL, NULL),
                     TG_ERROR_LIMIT);
}

TEST(one_stone_can_capture_twenty_thousand_chains)
{
    enum {
        SPOKES = 20000
    };
    static tg_line lines[SPOKES];
    static tg_stone stones[SPOKES];
    for (int32_t i = 0; i < SPOKES; i++) {
        lines[i] = (tg_line){0, i + 1};
        stones[i] = (tg_stone){i + 1, TG_WHITE};
    }
    tg_graph *graph = NEW(tg_graph, tg_graph_new, SPOKES + 1, lines, SPOKES, NULL, NULL);
    tg_game *game =
        NEW(tg_game, tg_game_new, graph, &tg_preset_find("japanese-official")->rules, 0);
    assert_ok(tg_game_set_up(game, stones, SPOKES, TG_BLACK, NULL));
    play(game, "1");
    tg_count *count = count_with(game, "");
    assert_string_equal(result_text(count->result), "B+39993.5");
}
