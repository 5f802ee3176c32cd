/* The built-in network: that it knows Go, where an engine uses it, and how its levels err. */
#include <math.h>

#include "support.h"

#include "network/network.h"

typedef struct summary {
    tg_point choice;
    float win, lead, ownership;
} summary;

/* The prediction, with the ownership of one point. */
static summary predict_at(tg_game *game, const char *point)
{
    tg_network *network = builtin_network();
    tg_predictor *predictor = NEW(tg_predictor, tg_predictor_new, network, tg_game_graph(game), 1);
    assert_ok(tg_predictor_add(predictor, game, (tg_view){0}, NULL));
    const tg_prediction *said = tg_predictor_run(predictor);
    summary seen = {0, said->win, said->lead, said->ownership[at(game, point)]};
    for (tg_point p = 0; p < tg_graph_point_count(tg_game_graph(game)); p++)
        seen.choice = said->policy[p] > said->policy[seen.choice] ? p : seen.choice;
    return seen;
}

static int32_t line_of(int32_t index, int32_t size)
{
    return index < size / 2 ? index + 1 : size - index;
}

TEST(it_has_the_size_and_the_cost_that_are_allowed_for)
{
    size_t size;
    tg_builtin_model(&size);
    assert_in_range(size, 1, 1200000);
    assert_int_equal(tg_network_describe(builtin_network()).multiplications, TG_BUILTIN_COST);
}

TEST(an_analysis_finds_the_known_values_of_the_smallest_boards)
{
    static const struct {
        const char *board;
        double value;
    } cases[] = {{"5", 25}, {"6", 4}, {"7", 9}};
    tg_engine *engine = NEW(tg_engine, tg_engine_new, NULL);
    for (int i = 0; i < TG_COUNT_OF(cases); i++) {
        tg_game *game = new_game(cases[i].board, "chinese komi=0", 0);
        tg_answer answer = answer_of(engine, game, (tg_request){.visits = 100, .analyse = true});
        assert_true(fabs(answer.analysis->lead - cases[i].value) < 3);
    }
}

TEST(it_opens_in_a_corner_and_finds_the_game_close_on_boards_however_large)
{
    static const char *const sizes[] = {"13", "19", "25", "52"};
    for (int i = 0; i < TG_COUNT_OF(sizes); i++) {
        tg_game *game = new_game(sizes[i], "chinese", 0);
        summary seen = predict_at(game, "A1");
        tg_cell cell = tg_graph_cell(tg_game_graph(game), seen.choice);
        int32_t size = tg_graph_extent(tg_game_graph(game)).row;
        assert_in_range(line_of(cell.column, size), 3, 4);
        assert_in_range(line_of(cell.row, size), 3, 4);
        assert_true(fabsf(seen.lead) < 8);
    }
}

TEST(it_knows_what_komi_and_a_handicap_are_worth)
{
    tg_game *given = new_game("19", "japanese komi=-15", 0);
    tg_game *taken = new_game("19", "japanese komi=28", 0);
    tg_game *handicap = new_game("19", "japanese", 4);
    summary ahead = predict_at(given, "A1"), behind = predict_at(taken, "A1");
    assert_true(ahead.win > 0.7F && ahead.lead > 10 && ahead.lead < 32);
    assert_true(behind.win < 0.3F && behind.lead < -10 && behind.lead > -32);
    assert_true(predict_at(handicap, "A1").lead < -20);
}

TEST(it_tells_dead_stones_from_living_ones)
{
    tg_game *game = game_from("...XO..../.O.XO..../...XO.O../..XXO..../..XOO..../"
                              "..XO..O../..XO...../..XO...../..XO.....",
                              "japanese", TG_BLACK);
    assert_true(predict_at(game, "B8").ownership > 0.5F);
    assert_true(predict_at(game, "G7").ownership < -0.8F);
}

TEST(it_counts_stones_by_area_and_not_by_territory)
{
    /* Black has 7 points of territory more, and 16 stones more. */
    const char *board = ".X.XO.O/XXXXOO./OOOOOOO/XXXXXXX/X.X.X.X/XXXXXXX/.X.X.X.";
    tg_game *by_area = game_from(board, "chinese komi=15.5", TG_BLACK);
    tg_game *by_territory = game_from(board, "japanese komi=15.5", TG_BLACK);
    assert_true(predict_at(by_area, "A1").win > 0.8F);
    assert_true(predict_at(by_territory, "A1").win < 0.2F);
}

TEST(an_engine_uses_it_on_plain_grids_from_five_lines)
{
    static const struct {
        const char *board, *rules;
        bool is_used;
    } cases[] = {{"19", "japanese", true},
                 {"5x30", "ing", true},
                 {"4x30", "ing", false},
                 {"9", "capture", false},
                 {"torus:9", "japanese", false}};
    tg_network *network = builtin_network();
    for (int i = 0; i < TG_COUNT_OF(cases); i++) {
        tg_game *game = new_game(cases[i].board, cases[i].rules, 0);
        tg_engine_options options = tg_engine_defaults();
        assert_int_equal(tg_engine_wants_network(&options, game), cases[i].is_used);
        options.network = network;
        assert_int_equal(tg_engine_wants_network(&options, game), cases[i].is_used);
        options.only_playouts = true;
        assert_false(tg_engine_wants_network(&options, game));
    }
}

TEST(the_benchmark_times_it_unless_given_another)
{
    tg_graph *graph = board("5");
    double speed;
    assert_ok(tg_bench_network(&speed, &(tg_bench_options){NULL, graph, 1, 1}, NULL));
    assert_true(speed > 0);
}

static tg_point move_at_level(int32_t level, const tg_game *game, uint64_t seed)
{
    tg_engine *engine = NEW(tg_engine, tg_engine_new, &(tg_engine_options){1, level, 0, 1 << 20});
    tg_answer answer = answer_of(engine, game, (tg_request){.seed = seed});
    return answer.point;
}

TEST(the_weakest_level_settles_a_group_before_it_passes)
{
    tg_game *game = game_from("...XO.O/XXXXOO./OOOOOOO/XXXXXXX/X.X.X.X/XXXXXXX/.X.X.X.",
                              "chinese komi=15.5", TG_BLACK);
    for (uint64_t seed = 0; seed < 4; seed++)
        assert_int_equal(move_at_level(1, game, seed), at(game, "B7"));
}

TEST(it_does_not_answer_a_pass_with_a_pass_on_an_open_board)
{
    tg_game *game = new_game("9", "japanese", 0);
    play(game, "E5 E7 pass C6 pass F3 pass");
    assert_true(move_at_level(5, game, 0) >= 0);
}

/* How often a level departs from the network's choice, and how often for a play near the last. */
static void count_mistakes(int32_t level, int32_t *mistakes, int32_t *near)
{
    tg_engine_options options = {1, level, 0, 1 << 16};
    options.network = builtin_network();
    tg_game *game = new_game("11", "chinese", 0);
    play(game, "C3");
    *mistakes = *near = 0;
    for (options.seed = 0; options.seed < 60; options.seed++) {
        tg_engine *engine = NEW(tg_engine, tg_engine_new, &options);
        tg_answer answer = answer_of(engine, game, (tg_request){0});
        assert_true(answer.point >= 0);
        tg_cell cell = tg_graph_cell(tg_game_graph(game), answer.point);
        bool errs = answer.point != answer.analysis->candidates[0].point;
        *mistakes += errs;
        *near += errs && cell.column <= 4 && cell.row >= 6;
    }
}

TEST(a_weak_level_overlooks_the_best_move_and_more_so_far_from_the_last)
{
    int32_t mistakes, near;
    count_mistakes(1, &mistakes, &near);
    assert_in_range(mistakes, 50, 60);
    assert_in_range(near, 14, 60); /* that corner is a fifth of the board */
    count_mistakes(5, &mistakes, &near);
    assert_in_range(mistakes, 10, 40);
    count_mistakes(7, &mistakes, &near);
    assert_int_equal(mistakes, 0);
}

TEST(an_analysis_gives_a_large_lead_in_full_and_leaves_the_next_move_alone)
{
    tg_game *game = new_game("13", "chinese komi=67", 0);
    tg_answer answer;
    tg_engine *engine = NEW(tg_engine, tg_engine_new, NULL);
    for (tg_colour colour = TG_BLACK; colour <= TG_WHITE; colour++) {
        tg_request request = {colour, .visits = 12, .analyse = true};
        for (int again = 0; again < 2; again++)
            answer = answer_of(engine, game, request);
        const tg_analysis *found = answer.analysis;
        const tg_candidate *best = found->candidates;
        double lead = colour == TG_BLACK ? -60 : 74, wins = colour == TG_WHITE;
        assert_true(fabs(found->lead - lead) < 9 && fabs(best->lead - lead) < 9);
        assert_true(fabs(found->win_rate - wins) < 0.05 && fabs(best->win_rate - wins) < 0.05);
        assert_true(best->lower_bound <= best->win_rate);
        assert_true(found->playouts < found->visits); /* the tree was kept */
    }
    answer = answer_of(engine, game, (tg_request){TG_WHITE, .visits = 8});
    assert_int_equal(answer.analysis->playouts, answer.analysis->visits);
}

TEST(an_analysis_of_a_lopsided_game_mostly_keeps_its_tree_from_move_to_move)
{
    tg_game *game = new_game("19", "japanese", 4);
    tg_engine *engine = NEW(tg_engine, tg_engine_new, NULL);
    int kept = 0;
    for (int move = 0; move < 8; move++) {
        tg_request request = {.visits = 30, .analyse = true};
        tg_answer answer = answer_of(engine, game, request);
        const tg_analysis *found = answer.analysis;
        assert_true(fabs(found->lead) > 20);
        kept += found->playouts < found->visits;
        assert_ok(tg_game_play(game, found->colour, found->candidates[0].point, NULL, NULL));
    }
    assert_in_range(kept, 5, 7);
}
