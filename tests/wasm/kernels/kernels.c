/* A module that runs networks, for comparing them with the native program and with the plain
 * reference of tests/support/model.c. A call that fails traps. */
#include <math.h>

#include "bindings/wasm/runtime/wasm.h"
#include "network/layers.h"
#include "tests/support/model.h"

#define CHECK(call) ((call) == TG_OK ? (void)0 : __builtin_trap())

IMPORT(void, take_prediction)
(float win, float lead, const float *policy, const float *ownership, int32_t points);

EXPORT(const char *, kernels)(void)
{
    return tg_network_kernels();
}

/* The built-in network's view of the end of a record, under each symmetry in one batch. */
EXPORT(void, predict)(const char *text)
{
    tg_network *network;
    tg_record *record;
    tg_replay *replay;
    tg_predictor *predictor;
    CHECK(tg_network_builtin(&network, NULL));
    CHECK(tg_record_parse(&record, text, strlen(text), NULL));
    CHECK(tg_record_replay(&replay, record, NULL, NULL, NULL));
    const tg_graph *graph = tg_record_graph(record);
    CHECK(tg_predictor_new(&predictor, network, graph, TG_SYMMETRIES, NULL));
    for (int32_t i = 0; i < TG_SYMMETRIES; i++)
        CHECK(tg_predictor_add(predictor, replay->game, (tg_view){.symmetry = i}, NULL));
    const tg_prediction *p = tg_predictor_run(predictor);
    for (int32_t i = 0; i < TG_SYMMETRIES; i++, p++)
        host_take_prediction(p->win, p->lead, p->policy, p->ownership, tg_graph_point_count(graph));
    tg_predictor_free(predictor);
    tg_replay_free(replay);
    tg_record_free(record);
    tg_network_free(network);
}

static double worst_error(double worst, const float *found, tensor expected)
{
    for (int32_t i = 0; i < expected.points * expected.channels; i++) {
        float value = found[i / expected.channels * TG_PANEL + i % expected.channels];
        double error = fabs(value - expected.values[i]);
        worst = error > worst || isnan(error) ? error : worst;
    }
    return worst;
}

/* The largest error in any output of a random network, for the last position of a batch. */
EXPORT(double, largest_error)
(int32_t version, const char *blocks, int32_t channels, int32_t columns, int32_t rows,
 int32_t batch)
{
    static uint32_t planes[TG_MAX_SIDE * TG_MAX_SIDE];
    float globals[TG_GLOBALS];
    tg_random random = {7};
    for (int32_t p = 0; p < columns * rows; p++)
        planes[p] = (uint32_t)tg_random_below(&random, 1 << TG_PLANES);
    for (int i = 0; i < TG_GLOBALS; i++)
        globals[i] = (float)tg_random_below(&random, 200) / 100 - 1;
    model_recipe recipe = {version, blocks, channels, 3, .is_plain = true, .heads = {4, 2, 6, 7}};
    recipe.final = version >= 17 ? FINAL_RMS_NORM : FINAL_BATCH_NORM;
    model m = model_applied(recipe, columns, rows, planes, globals);

    tg_network *network;
    CHECK(tg_network_parse(&network, m.bytes, m.size, NULL));
    tg_forward *forward = tg_forward_new(network, columns, rows, batch);
    tg_forward_set(forward, batch - 1, planes, globals);
    tg_forward_run(forward, batch, 1);
    const tg_tensor outputs[] = {TG_TENSOR_POLICY, TG_TENSOR_PASS, TG_TENSOR_VALUE, TG_TENSOR_SCORE,
                                 TG_TENSOR_OWNERSHIP};
    const tensor expected[] = {m.policy, m.pass, m.value, m.score, m.ownership};
    double worst = 0;
    for (int i = 0; i < TG_COUNT_OF(outputs); i++)
        worst = worst_error(worst, tg_forward_output(forward, outputs[i], batch - 1), expected[i]);
    tg_forward_free(forward);
    tg_network_free(network);
    model_release(&m);
    return worst;
}

#if defined(__wasm__)

/* A product reads ahead of its weights, which here are the last bytes of memory. Gives the sum of
 * `depth` ones. */
EXPORT(float, multiply_at_end_of_memory)(int32_t depth)
{
    enum {
        PAGE = 65536
    };
    float *page = (float *)(__builtin_wasm_memory_grow(0, 1) * PAGE), *end = page + PAGE / 4;
    for (float *at = page; at < end; at++)
        *at = 1;
    tg_kernels_wasm()->multiply(
        &(tg_product){page + TG_PANEL, end - depth * TG_PANEL, page, 0, 0, 1, depth, TG_PANEL});
    return *page;
}

#endif
