/* Walking a record's whole tree, and editing it. */

#include "support.h"

typedef struct walk_check {
    const tg_record *record;
    const tg_node *expected;
    int visits, most;
} walk_check;

static bool check_against_a_replay(void *context, const tg_replay *line, int32_t depth,
                                   int32_t first_step)
{
    walk_check *t = context;
    tg_replay *alone, *parent = NULL;
    assert_ptr_equal(line->node, t->expected);
    assert_ok(tg_record_replay(&alone, t->record, line->node, NULL, NULL));
    if (depth)
        assert_ok(tg_record_replay(&parent, t->record, tg_node_parent(line->node), NULL, NULL));
    assert_int_equal(first_step, parent ? tg_game_step_count(parent->game) : 1);
    for (const tg_node *node = line->node; tg_node_parent(node); node = tg_node_parent(node))
        depth--;
    assert_int_equal(depth, 0);
    const tg_game *a = line->game, *b = alone->game;
    assert_true(tg_position_hash(tg_game_position(a)) == tg_position_hash(tg_game_position(b)));
    assert_int_equal(tg_game_to_move(a), tg_game_to_move(b));
    assert_int_equal(tg_game_phase(a), tg_game_phase(b));
    assert_int_equal(tg_game_handicap(a), tg_game_handicap(b));
    assert_int_equal(tg_game_prisoners(a, TG_BLACK), tg_game_prisoners(b, TG_BLACK));
    assert_int_equal(line->illegal_count, alone->illegal_count);
    assert_int_equal(line->cycle_count, alone->cycle_count);
    tg_replay_free(alone);
    tg_replay_free(parent);
    t->expected = tg_node_following(line->node);
    return ++t->visits != t->most;
}

static tg_record *random_tree(tg_random *random, int size)
{
    static const char *const roots[] = {"(;SZ[3:2])", "(;SZ[3:2]HA[2]AB[aa][cb])",
                                        "(;SZ[3:2]HA[3]AB[aa]RU[Chinese]TGR[chinese])"};
    static const char *const names[] = {"B", "W", "B", "W", "B", "W", "AB", "AW", "AE", "PL", "C"};
    tg_record *record = record_of(roots[tg_random_below(random, TG_COUNT_OF(roots))]);
    const tg_node *nodes[64] = {tg_record_root(record)};
    for (int i = 1; i < size; i++) {
        int parent = tg_random_below(random, 4) ? i - 1 : tg_random_below(random, i);
        assert_ok(tg_record_add_node(&nodes[i], record, nodes[parent], NULL));
        const char *name = names[tg_random_below(random, TG_COUNT_OF(names))];
        char text[TG_NAME_SIZE];
        tg_point point = tg_random_below(random, 7) - 1;
        const char *value =
            *name == 'P' ? (point % 2 ? "B" : "W") : tg_record_spell(record, point, text);
        assert_ok(tg_record_add(record, nodes[i], name, value, NULL));
    }
    return record;
}

TEST(a_walk_shows_each_node_as_a_replay_to_it_would)
{
    tg_random random = {1};
    for (int round = 0; round < 300; round++) {
        tg_record *record = random_tree(&random, 60);
        walk_check t = {record, tg_record_root(record), .most = round % 10 ? -1 : 7};
        assert_ok(tg_record_walk(record, NULL, check_against_a_replay, &t, NULL));
        assert_int_equal(t.visits, round % 10 ? 60 : 7);
    }
}

/* The record from the end of its header on, without line ends. */
static void assert_tree(const tg_record *record, const char *wanted)
{
    assert_string_equal(sgf_from(record, "SZ[3]") + strlen("SZ[3]"), wanted);
}

TEST(a_point_is_taken_out_of_lists_rectangles_and_labels)
{
    tg_record *record = record_of("(;SZ[3]AB[aa:bb][cc]TR[aa]LB[aa:x][bb:aa])");
    const tg_node *root = tg_record_root(record);
    bool was_listed;
    assert_ok(tg_record_unlist(record, root, "AB", 2, &was_listed, NULL));
    assert_false(was_listed);
    assert_ok(tg_record_unlist(record, root, "AB", 0, &was_listed, NULL));
    assert_true(was_listed);
    assert_ok(tg_record_unlist(record, root, "LB", 0, NULL, NULL));
    assert_tree(record, "AB[ba][ab][bb][cc]TR[aa]LB[bb:aa])");
}

TEST(lines_are_promoted_and_dropped)
{
    tg_record *record = record_of("(;SZ[3](;B[aa]PB[Ann])(;B[ba])(;B[ca](;W[ab])(;W[bb])))");
    const tg_node *root = tg_record_root(record), *last = root;
    while (tg_node_following(last))
        last = tg_node_following(last);
    assert_string_equal(tg_record_info(record, "PB"), "Ann");
    tg_record_promote(record, last);
    assert_tree(record, "(;B[ca](;W[bb])(;W[ab]))(;B[aa]PB[Ann])(;B[ba]))");
    assert_null(tg_record_info(record, "PB"));
    tg_record_drop_node(record, root);
    tg_record_drop_node(record, last);
    tg_record_drop_node(record, tg_node_sibling(tg_node_child(root)));
    assert_tree(record, "(;B[ca];W[ab])(;B[ba]))");
}

/* Makes an edit at the end of the main line: "play B2", "turn W", "TR B2", "X B2" or ". B2". */
static tg_status edit(tg_record *record, const char *command)
{
    char kind[8], name[8];
    const tg_node *next;
    assert_int_equal(sscanf(command, "%7s %7s", kind, name), 2);
    tg_replay *line = replay_of(record);
    tg_point point = *kind == 't' ? TG_NO_POINT : at(line->game, name);
    tg_colour stone = *kind == 'X' ? TG_BLACK : *kind == 'O' ? TG_WHITE : TG_EMPTY;
    return *kind == 'p'   ? tg_record_play(&next, record, line, point, NULL, NULL)
           : *kind == 't' ? tg_record_set_turn(&next, record, line->node, TG_WHITE, NULL)
           : kind[1]      ? tg_record_toggle_mark(record, line->node, point, kind, NULL)
                          : tg_record_set_stone(&next, record, line, point, stone, NULL);
}

TEST(moves_stones_turns_and_marks_are_written_as_an_editor_would)
{
    static const struct {
        const char *before, *command, *after;
        tg_status status;
    } cases[] = {{";B[aa])", "play B2", ";B[aa];W[bb])"},
                 {";B[aa])", "play A3", ";B[aa])"},
                 {";B[];W[])", "play B2", ";B[];W[];B[bb])"},
                 {"AB[aa])", "O A3", "AW[aa]PL[B])"},
                 {"AB[aa])", ". A3", "PL[B])"},
                 {";B[aa])", ". A3", ";B[aa];AE[aa]PL[W])"},
                 {";B[aa];AE[aa]PL[W])", "X A3", ";B[aa];PL[W])"},
                 {")", "X pass", ")", TG_ERROR_ARGUMENT},
                 {")", "turn W", "PL[W])"},
                 {";W[aa])", "turn W", ";W[aa];PL[W])"},
                 {"SQ[aa:ba])", "TR A3", "SQ[ba]TR[aa])"},
                 {"TR[aa])", "TR A3", ")"},
                 {"LB[aa:A][ba:C][ca:Bb])", "LB B2", "LB[aa:A][ba:C][ca:Bb][bb:B])"},
                 {")", "AB A3", ")", TG_ERROR_ARGUMENT}};
    for (int i = 0; i < TG_COUNT_OF(cases); i++) {
        char text[64];
        snprintf(text, sizeof text, "(;SZ[3]%s", cases[i].before);
        tg_record *record = record_of(text);
        assert_int_equal(edit(record, cases[i].command), cases[i].status);
        assert_tree(record, cases[i].after);
    }
}

TEST(a_known_move_is_followed_and_an_illegal_one_is_ruled_on)
{
    tg_record *record = record_of("(;SZ[3]AW[cc](;B[aa])(;B[bb]))");
    const tg_node *root = tg_record_root(record), *next;
    tg_ruling ruling;
    tg_replay *line = NEW(tg_replay, tg_record_replay, record, root, NULL);
    assert_ok(tg_record_play(&next, record, line, at(line->game, "B2"), &ruling, NULL));
    assert_ptr_equal(next, tg_node_sibling(tg_node_child(root)));
    assert_ok(tg_record_play(&next, record, line, at(line->game, "C1"), &ruling, NULL));
    assert_true(!next && ruling.reason == TG_OCCUPIED);
}

TEST(a_blank_comment_goes_and_a_promoted_line_takes_the_terms)
{
    tg_record *record = record_of("(;SZ[3](;B[aa]KM[5]PB[Ann])(;B[bb]C[x]TR[aa]))");
    const tg_node *second = tg_node_sibling(tg_node_child(tg_record_root(record)));
    assert_ok(tg_record_set_comment(record, second, " \n", NULL));
    assert_false(tg_property_is_markup(tg_node_properties(second)));
    assert_true(tg_property_is_markup(tg_property_next(tg_node_properties(second))));
    assert_ok(tg_record_promote_with_terms(record, second, NULL));
    assert_tree(record, "(;B[bb]TR[aa]KM[5]PB[Ann])(;B[aa]KM[5]PB[Ann]))");
    assert_true(tg_comments_match("a ko\r\n", "a\tko"));
    assert_false(tg_comments_match("a ko", "a kos"));
}
