/* The search with a network. Its weights are random, so what is tested is the bookkeeping. */
#include <math.h>

#include "model.h"

#include "engine/engine.h"
#include "eval/network_lead.h"

static tg_engine *engine_with(int32_t threads, size_t memory)
{
    tg_engine_options options = tg_engine_defaults();
    tg_network *network = small_network();
    options.network = network;
    options.threads = threads;
    options.memory = memory;
    tg_engine *engine = NEW(tg_engine, tg_engine_new, &options);
    free_early(network);
    return engine;
}

TEST(batches_make_just_the_visits_asked_for)
{
    tg_game *game = new_game("5", "chinese-kgs", 0);
    for (int32_t threads = 1; threads <= 3; threads += 2)
        for (int64_t visits = 1; visits < 500; visits = 4 * visits + 1) {
            tg_engine *engine = engine_with(threads, visits == 85 ? 20000 : 1 << 22);
            const tg_analysis *analysis =
                answer_of(engine, game, (tg_request){.visits = visits}).analysis;
            int64_t total = 0;
            for (int32_t i = 0; i < analysis->candidate_count; i++)
                total += analysis->candidates[i].visits;
            assert_true(analysis->visits == visits && total == visits);
            assert_in_range(analysis->memory, 1, engine->options.memory);
            for (int32_t i = 0; i < tg_engine_root(engine)->count; i++)
                assert_int_equal(TG_GET(tg_engine_root(engine)->edges[i].pending), 0);
        }
}

TEST(a_short_search_splits_its_positions_and_finds_the_same)
{
    tg_game *game = new_game("19", "chinese", 0);
    tg_engine_options options = tg_engine_defaults();
    options.network = network_of((model_recipe){8, "ooo", 128, 1, .is_plain = true});
    tg_analysis found[2];
    for (options.threads = 1; options.threads <= 2; options.threads++) {
        tg_engine *engine = NEW(tg_engine, tg_engine_new, &options);
        found[options.threads - 1] = *answer_of(engine, game, (tg_request){.visits = 3}).analysis;
        assert_int_equal(engine->root_threads, options.threads);
    }
    assert_true(found[0].win_rate == found[1].win_rate && found[0].lead == found[1].lead);
}

TEST(only_playouts_keeps_a_network_from_the_judge_too)
{
    tg_engine *given = engine_with(1, 1 << 20);
    tg_engine_options options = given->options;
    options.only_playouts = true;
    tg_engine *engine = NEW(tg_engine, tg_engine_new, &options);
    const tg_network *network;
    assert_ok(tg_judge_network(&network, tg_engine_judge(given), NULL));
    assert_ptr_equal(network, options.network);
    assert_ok(tg_judge_network(&network, tg_engine_judge(engine), NULL));
    assert_null(network);
}

TEST(threads_never_spend_two_visits_on_one_position)
{
    tg_game *game = new_game("9", "chinese", 0);
    tg_engine *engine = engine_with(8, 1 << 22);
    answer_of(engine, game, (tg_request){.visits = 300});
    const tg_mcts_node *root = tg_engine_root(engine);
    for (const tg_mcts_edge *move = root->edges; move < root->edges + root->count; move++) {
        const tg_mcts_node *replies = tg_edge_node(move);
        int32_t visits = replies != NULL;
        for (int32_t i = 0; replies && i < replies->count; i++)
            visits += TG_GET(replies->edges[i].visits);
        assert_int_equal(TG_GET(move->visits), visits);
    }
}

/* On a board of one point, every symmetry shows the same. */
TEST(the_analysis_is_the_networks_for_either_colour)
{
    tg_game *game = new_game("1", "chinese", 0);
    tg_engine *engine = engine_with(1, 1 << 20);
    tg_predictor *predictor =
        NEW(tg_predictor, tg_predictor_new, engine->options.network, tg_game_graph(game), 2);
    for (tg_colour colour = TG_BLACK; colour <= TG_WHITE; colour++) {
        assert_ok(tg_game_set_turn(game, colour, NULL));
        tg_engine_forget(engine);
        const tg_analysis *found = answer_of(engine, game, (tg_request){.visits = 1}).analysis;
        assert_ok(tg_predictor_add(predictor, game, (tg_view){0}, NULL));
        play(game, "pass");
        assert_ok(tg_predictor_add(predictor, game, (tg_view){0}, NULL));
        const tg_prediction *root = tg_predictor_run(predictor), *next = root + 1;
        assert_float_equal(found->candidates->win_rate, (next->loss + next->no_result / 2), 1e-5);
        float leads = tg_network_lead(root, 1, 7.5F) + tg_network_lead(next, 1, 7.5F);
        assert_float_equal(found->lead, (tg_sign(colour) * leads / 2), 1e-4);
        assert_float_equal(found->ownership[0], ((root->ownership[0] - next->ownership[0]) / 2),
                           1e-5);
        tg_game_undo(game);
    }
}

TEST(the_roots_priors_are_the_mean_of_all_symmetries)
{
    tg_game *game = game_from("X.../..O./..../....", "chinese", TG_WHITE);
    tg_engine *engine = engine_with(1, 1 << 22);
    tg_predictor *predictor =
        NEW(tg_predictor, tg_predictor_new, engine->options.network, tg_game_graph(game), 8);
    for (int32_t i = 0; i < TG_SYMMETRIES; i++)
        assert_ok(tg_predictor_add(predictor, game, (tg_view){.symmetry = i}, NULL));
    const tg_prediction *views = tg_predictor_run(predictor);
    double odds = 1;
    for (int32_t i = 0; i < TG_SYMMETRIES; i++)
        odds *= pow(views[i].policy[1] / views[i].policy[2], 1.0 / TG_SYMMETRIES);
    answer_of(engine, game, (tg_request){.visits = 256});
    const tg_mcts_edge *edges = tg_engine_root(engine)->edges;
    assert_float_equal((edges[0].prior / edges[1].prior), odds, 1e-4);
}

TEST(a_position_met_again_comes_from_the_cache)
{
    tg_game *game = new_game("5", "chinese", 0), *other = new_game("5", "chinese", 0);
    play(game, "A1 B2 C3");
    play(other, "C3 B2 A1");
    tg_network *network = small_network();
    tg_cache *cache = tg_network_cache_new(tg_game_graph(game), 10000);
    tg_evaluator *evaluator = tg_network_evaluator_new(network, tg_game_graph(game), cache);
    tg_evaluation first, again;
    assert_false(evaluator->submit(evaluator, game, &first));
    evaluator->flush(evaluator);
    assert_true(evaluator->submit(evaluator, other, &again));
    assert_true(first.black_lead == again.black_lead && again.priors[12] == TG_NEVER);
    assert_memory_equal(first.priors, again.priors, 26 * sizeof(float));
    tg_cache_clear(cache);
    assert_false(evaluator->submit(evaluator, other, &again));
    tg_evaluator_free(evaluator);
    tg_cache_free(cache);
}

static tg_evaluation keys_after(const char *moves)
{
    tg_game *game = new_game("7", "chinese", 0);
    tg_engine *engine = engine_with(1, 1 << 20);
    answer_of(engine, game, (tg_request){.visits = 1});
    play(game, moves);
    tg_evaluation found;
    engine->workers->evaluator->submit(engine->workers->evaluator, game, &found);
    return found;
}

TEST(a_situation_is_the_whole_board_and_a_pattern_is_near_the_last_move)
{
    tg_evaluation first = keys_after("G7 A1 B2"), turned = keys_after("B2 A1 G7");
    assert_true(first.situation && first.situation == turned.situation);
    assert_true(first.pattern && first.pattern != turned.pattern);
    assert_true(keys_after("E5 A1 B2").pattern == first.pattern);
    assert_true(keys_after("D4 A1 B2").pattern != first.pattern);
    tg_evaluation passed = keys_after("G7 pass");
    assert_true(!passed.situation && !passed.pattern);
}

TEST(a_search_repeats_once_the_engine_has_forgotten)
{
    tg_game *game = new_game("5", "japanese", 0);
    tg_engine *engine = engine_with(1, 1 << 22);
    tg_analysis first = *answer_of(engine, game, (tg_request){.visits = 150}).analysis;
    tg_engine_forget(engine);
    tg_answer again = answer_of(engine, game, (tg_request){.visits = 150});
    assert_true(again.analysis->win_rate == first.win_rate && again.analysis->lead == first.lead);
    int64_t kept = again.analysis->candidates[0].visits;
    assert_ok(tg_game_play(game, TG_BLACK, again.point, NULL, NULL));
    assert_int_equal(answer_of(engine, game, (tg_request){.visits = 150}).analysis->playouts,
                     150 - kept);
}

TEST(a_certain_win_outweighs_the_network)
{
    tg_game *game = game_from(".X.X./XXXXX/OOOOO/O.O.O", "tromp-taylor komi=-0.5", TG_WHITE);
    play(game, "pass");
    tg_engine *engine = engine_with(1, 1 << 22);
    assert_int_equal(answer_of(engine, game, (tg_request){.visits = 200}).point, TG_PASS);
}

TEST(playouts_take_over_where_the_network_is_of_no_use)
{
    static const char *const games[][2] = {
        {"4", "chinese"}, {"torus:4", "chinese"}, {"4", "capture"}};
    tg_engine *engine = engine_with(1, 1 << 22);
    for (int i = 0; i < TG_COUNT_OF(games); i++) {
        tg_game *game = new_game(games[i][0], games[i][1], 0);
        assert_true(answer_of(engine, game, (tg_request){.visits = 30}).point >= TG_PASS);
        assert_int_equal(tg_engine_uses_network(engine), i == 0);
    }
}
