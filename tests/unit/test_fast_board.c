/* The fast board against the exact position, and the random games that time it. */
#include "support.h"

#include "eval/fast_board_play.h"
#include "eval/playout_tactics.h"

enum {
    MOST_POINTS = 400
};

static void check_ring(const tg_fast_board *fast, tg_vertex vertex)
{
    for (int i = 0; fast->ring && i < TG_RING; i++)
        assert_int_equal(fast->at[vertex].around >> 2 * i & TG_PADDING,
                         fast->at[fast->ring[vertex][i]].colour);
}

static void check_chain(const tg_fast_board *fast, const tg_position *exact, tg_point stone)
{
    tg_vertex vertex = fast->vertex_of[stone];
    tg_point liberties[MOST_POINTS];
    tg_vertex_list listed;
    int32_t count = tg_position_liberties(exact, stone, liberties);
    assert_int_equal(tg_fast_chain_size(fast, vertex), tg_position_chain(exact, stone, NULL));
    assert_int_equal(tg_fast_in_atari(fast, vertex), count == 1);
    if (count == 1)
        assert_int_equal(fast->point_of[tg_fast_last_liberty(fast, vertex)], liberties[0]);
    tg_list_liberties(fast, vertex, 4, &listed);
    assert_true(count < 4 ? listed.count == count : listed.count >= 4);
}

static void check_equal(const tg_fast_board *fast, const tg_position *exact)
{
    assert_int_equal(fast->empty_count, tg_position_colour_count(exact, TG_EMPTY));
    for (tg_point p = 0; p < fast->graph->size; p++) {
        tg_vertex vertex = fast->vertex_of[p];
        assert_int_equal(fast->at[vertex].colour, tg_position_colour(exact, p));
        check_ring(fast, vertex);
        if (fast->at[vertex].colour == TG_EMPTY)
            assert_int_equal(fast->empties[fast->at[vertex].slot], vertex);
        else
            check_chain(fast, exact, p);
    }
}

/* Tries random points, eyes too, on both boards. Returns how many kos it met. */
static int32_t compare_on(const tg_graph *graph, tg_random *random)
{
    tg_rules rules = rules_of("chinese");
    tg_game *game = NEW(tg_game, tg_game_new, graph, &rules, 0);
    tg_fast_board *fast = tg_fast_board_new(graph), *loaded = tg_fast_board_new(graph);
    int32_t kos = 0;
    for (int32_t i = 0; i < 12 * graph->size; i++) {
        tg_point point = tg_random_below(random, graph->size);
        tg_vertex vertex = fast->vertex_of[point];
        tg_colour colour = tg_game_to_move(game);
        int32_t given = fast->at[vertex].colour ? 0 : tg_self_atari_size(fast, vertex, colour);
        tg_ruling ruling = play_at(game, point);
        assert_int_equal(tg_can_play(fast, vertex, colour), ruling.reason == TG_LEGAL);
        kos += ruling.reason == TG_KO;
        if (ruling.reason != TG_LEGAL)
            continue;
        const tg_position *exact = tg_game_position(game);
        bool in_atari = !ruling.captured && tg_position_liberties(exact, point, NULL) == 1;
        assert_int_equal(given, in_atari ? tg_position_chain(exact, point, NULL) : 0);
        tg_fast_play(fast, vertex, colour, fast->stride && i % 4);
        check_equal(fast, exact);
        if (i % 16 == 0) {
            tg_fast_board_load(loaded, exact);
            check_equal(loaded, exact);
            loaded->ko = fast->ko;
            tg_fast_board_copy(fast, loaded);
        }
    }
    tg_fast_board_free(fast);
    tg_fast_board_free(loaded);
    return kos;
}

TEST(it_agrees_with_the_referee_on_built_in_boards)
{
    static const char *const names[] = {
        "1",         "2",       "1x7",   "5x3",          "7",           "9", "torus:2",
        "torus:1x5", "torus:6", "3x3x3", "cylinder:5x4", "hexagonal:3", "4", "triangular:4"};
    tg_random random = {1};
    int32_t kos = 0;
    for (int i = 0; i < TG_COUNT_OF(names); i++) {
        tg_graph *graph = board(names[i]);
        for (int round = 0; round < 6; round++)
            kos += compare_on(graph, &random);
    }
    assert_true(kos > 20);
}

TEST(it_agrees_with_the_referee_on_random_graphs)
{
    tg_random random = {2};
    int32_t kos = 0;
    for (int i = 0; i < 300; i++) {
        tg_graph *graph = random_graph(&random, 24);
        kos += compare_on(graph, &random);
    }
    assert_true(kos > 0);
}

static tg_fast_board *fast_board_of(const tg_game *game)
{
    tg_fast_board *fast = tg_fast_board_new(tg_game_graph(game));
    tg_fast_board_load(fast, tg_game_position(game));
    return fast;
}

typedef bool question(const tg_fast_board *fast, tg_vertex vertex);

static bool ask(question *is_so, const char *rows, const char *name)
{
    tg_game *game = game_from(rows, "", TG_BLACK);
    tg_fast_board *fast = fast_board_of(game);
    bool answer = is_so(fast, fast->vertex_of[at(game, name)]);
    tg_fast_board_free(fast);
    return answer;
}

static bool is_black_eye(const tg_fast_board *fast, tg_vertex vertex)
{
    return tg_fast_is_eye(fast, vertex, TG_BLACK, true);
}

TEST(an_eye_may_have_one_opposing_diagonal_but_none_on_the_edge)
{
    assert_true(ask(is_black_eye, "OX../X.X./.X../....", "B3"));
    assert_false(ask(is_black_eye, "OX../X.X./.XO./....", "B3"));
    assert_true(ask(is_black_eye, "X.X./.X../....", "B3"));
    assert_false(ask(is_black_eye, "X.X./OX../....", "B3"));
    assert_false(ask(is_black_eye, "X.X./..../....", "B3"));
}

static bool is_laddered(const tg_fast_board *fast, tg_vertex vertex)
{
    tg_fast_board *scratch = tg_fast_board_new(fast->graph);
    bool is_caught = tg_is_laddered(fast, vertex, scratch);
    tg_fast_board_free(scratch);
    return is_caught;
}

TEST(a_ladder_works_unless_a_stone_breaks_it)
{
    assert_true(ask(is_laddered, ".OO..../OX...../.O...../......./......./......./.......", "B6"));
    assert_false(ask(is_laddered, ".OO..../OX...../.O...../......./......./.....X./.......", "B6"));
}

static bool is_vital(const tg_fast_board *fast, tg_vertex vertex)
{
    return tg_vital_point(fast, vertex, TG_BLACK) == vertex;
}

TEST(an_eye_has_a_vital_point_if_one_play_decides_it)
{
    assert_true(ask(is_vital, "...X/XXXX", "B2"));
    assert_false(ask(is_vital, "....X/XXXXX", "B2"));
    assert_false(ask(is_vital, "..X/..X/XXX", "B2"));
    assert_true(ask(is_vital, "...X/..XX/XXXX", "B3"));
    assert_false(ask(is_vital, "...O/XXXX", "B2"));
}

TEST(random_games_have_the_known_length_and_winner)
{
    tg_graph *graph = board("9");
    tg_playout_figures figures;
    assert_ok(tg_bench_playouts(&figures, graph, 20000, 1, NULL));
    assert_true(figures.mean_length > 109.8 && figures.mean_length < 112);
    assert_true(figures.black_wins > 0.409 && figures.black_wins < 0.429);
    assert_true(figures.per_second > 0);
    assert_int_equal(tg_bench_playouts(&figures, graph, 0, 1, NULL), TG_ERROR_ARGUMENT);
}
