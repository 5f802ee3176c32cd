/* Splitting a batch among threads changes no result. */
#include "model.h"

#include "network/forward.h"
#include "network/inputs.h"
#include "network/team.h"

enum {
    COLUMNS = 11,
    ROWS = 7,
    BATCH = 4,
    TASKS = 9
};

static void count_task(const void *context, int32_t index, int32_t thread)
{
    int32_t *const *counts = context;
    (*counts)[index] += thread >= 0 && thread < 3;
}

TEST(a_team_runs_each_task_once)
{
    int32_t counts[TASKS] = {0}, *context = counts;
    tg_team team;
    tg_team_start(&team, 3);
    for (int32_t step = 0; step < 100 * TASKS; step++)
        tg_team_run(&team, count_task, &context, step % TASKS + 1);
    tg_team_stop(&team);
    for (int32_t i = 0; i < TASKS; i++)
        assert_int_equal(counts[i], 100 * (TASKS - i));
}

static tg_forward *run_on(const tg_network *network, int32_t threads)
{
    tg_forward *forward = tg_forward_new(network, COLUMNS, ROWS, BATCH);
    assert_true(tg_forward_reserve_threads(forward, threads));
    tg_random random = {1};
    for (int32_t i = 0; i < BATCH; i++) {
        uint32_t planes[COLUMNS * ROWS];
        for (int32_t p = 0; p < COLUMNS * ROWS; p++)
            planes[p] = (uint32_t)tg_random_below(&random, 1 << TG_PLANES);
        tg_forward_set(forward, i, planes, (float[TG_GLOBALS]){(float)i});
    }
    tg_forward_run(forward, BATCH, threads);
    return forward;
}

TEST(every_layer_gives_the_same_bits_on_any_number_of_threads)
{
    static const int32_t threads[] = {2, 3, TG_MAX_SPLIT};
    static const tg_tensor outputs[] = {TG_TENSOR_POLICY, TG_TENSOR_OWNERSHIP, TG_TENSOR_SCORE};
    tg_network *network = network_of(
        (model_recipe){17, "g(lfo)", 48, 3, .heads = {4, 2, 8, 8}, .final = FINAL_BOARD_RMS_NORM});
    tg_forward *alone = run_on(network, 1);
    for (int i = 0; i < TG_COUNT_OF(threads); i++) {
        tg_forward *split = run_on(network, threads[i]);
        for (int k = 0; k < TG_COUNT_OF(outputs); k++) {
            size_t rows = outputs[k] < TG_TENSOR_GLOBALS ? BATCH * COLUMNS * ROWS : BATCH;
            assert_memory_equal(tg_forward_output(split, outputs[k], 0),
                                tg_forward_output(alone, outputs[k], 0),
                                rows * TG_PANEL * sizeof(float));
        }
        tg_forward_free(split);
    }
    tg_forward_free(alone);
}

TEST(a_predictor_takes_threads_only_for_a_large_network)
{
    tg_game *game = new_game("19", "chinese", 0);
    for (int32_t channels = 8; channels <= 128; channels *= 16) {
        tg_network *network = network_of((model_recipe){8, "ooo", channels, 1, .is_plain = true});
        tg_predictor *predictor =
            NEW(tg_predictor, tg_predictor_new, network, tg_game_graph(game), 1);
        assert_ok(tg_predictor_add(predictor, game, (tg_view){0}, ERR));
        float lead = tg_predictor_run(predictor)->lead;
        assert_refused(tg_predictor_set_threads(predictor, 0, ERR), "at least 1 thread");
        assert_ok(tg_predictor_set_threads(predictor, INT32_MAX, ERR));
        assert_int_equal(tg_predictor_threads(predictor) > 1, channels > 8);
        assert_ok(tg_predictor_add(predictor, game, (tg_view){0}, ERR));
        assert_true(tg_predictor_run(predictor)->lead == lead);
    }
}
