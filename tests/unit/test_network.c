/* Networks against the plain reference, and what a predictor makes of their outputs. */
#include <math.h>

#include "model.h"
#include "wide_kernels.h"

#include "network/inputs.h"
#include "network/layers.h"

enum {
    MOST_POINTS = TG_MAX_SIDE * TG_MAX_SIDE
};

static const tg_tensor OUTPUTS[] = {TG_TENSOR_POLICY, TG_TENSOR_PASS, TG_TENSOR_VALUE,
                                    TG_TENSOR_SCORE, TG_TENSOR_OWNERSHIP};

typedef struct trial {
    tg_cell size; /* with the batch for its layers */
    uint32_t planes[MOST_POINTS];
    float globals[TG_GLOBALS];
    model m;
} trial;

static void check_outputs(const tg_forward *forward, int32_t index, const model *m,
                          const tg_kernels *kernels)
{
    const tensor all[] = {m->policy, m->pass, m->value, m->score, m->ownership};
    double tolerance = kernels->quantise ? 3e-3 : 2e-4;
    for (int output = 0; output < TG_COUNT_OF(OUTPUTS); output++) {
        const float *found = tg_forward_output(forward, OUTPUTS[output], index);
        tensor expected = all[output];
        for (int32_t i = 0; i < expected.points * expected.channels; i++) {
            float value = found[i / expected.channels * TG_PANEL + i % expected.channels];
            if (!(fabs(value - expected.values[i]) < tolerance))
                fail_msg("%s: output %d has %g at %d, not %g", kernels->name, output, value, i,
                         expected.values[i]);
        }
    }
}

/* The position is tried in each place of a batch, with empty ones before it. */
static void check_kernels(const tg_kernels *kernels, const trial *t)
{
    static const uint32_t blank[MOST_POINTS];
    tg_network *network;
    assert_ok(tg_network_parse_for(&network, t->m.bytes, t->m.size, kernels, NULL));
    tg_forward *forward = tg_forward_new(network, t->size.column, t->size.row, t->size.layer);
    for (int32_t last = 0; last < t->size.layer; last++) {
        tg_forward_set(forward, last, t->planes, t->globals);
        tg_forward_run(forward, last + 1, 1);
        check_outputs(forward, last, &t->m, kernels);
        tg_forward_set(forward, last, blank, (float[TG_GLOBALS]){0});
    }
    tg_forward_free(forward);
    tg_network_free(network);
}

static void fill_inputs(trial *t, uint64_t seed)
{
    tg_random random = {seed};
    for (int32_t p = 0; p < t->size.column * t->size.row; p++)
        t->planes[p] =
            p ? (uint32_t)tg_random_below(&random, 1 << TG_PLANES) : (1 << TG_PLANES) - 1;
    for (int i = 0; i < TG_GLOBALS; i++)
        t->globals[i] = (float)tg_random_below(&random, 200) / 100 - 1;
}

static void check_model(model_recipe recipe, int32_t columns, int32_t rows, int32_t batch)
{
    trial t = {{columns, rows, batch}};
    fill_inputs(&t, 7);
    t.m = model_applied(recipe, columns, rows, t.planes, t.globals);
    const tg_kernels *sets[] = {tg_kernels_portable(), wide_kernels(),           tg_kernels_avx2(),
                                tg_kernels_avx512(),   tg_kernels_avx512_vnni(), tg_kernels_neon()};
#ifdef __aarch64__
    assert_non_null(tg_kernels_neon());
#endif
    for (int i = 0; i < TG_COUNT_OF(sets); i++)
        if (sets[i])
            check_kernels(sets[i], &t);
    model_release(&t.m);
}

TEST(every_version_and_block_matches_the_reference)
{
    for (int32_t version = 8; version <= 17; version++)
        check_model((model_recipe){version, "ogno", 10 + version, version % 4 * 2 + 1,
                                   .is_text = version % 2, .is_plain = version % 3 == 0,
                                   .is_in_bytes = version % 4 == 2},
                    7, 6, 2);
}

TEST(every_shape_of_board_does)
{
    static const int32_t sides[][3] = {{1, 1, 8},   {2, 9, 3},   {5, 5, 7},  {10, 4, 3}, {9, 9, 8},
                                       {13, 15, 2}, {19, 19, 3}, {52, 1, 2}, {52, 52, 1}};
    for (int i = 0; i < TG_COUNT_OF(sides); i++)
        check_model((model_recipe){11, "g", 4, 3}, sides[i][0], sides[i][1], sides[i][2]);
}

TEST(every_width_does)
{
    for (int32_t channels = 1; channels <= 153; channels += 19)
        check_model((model_recipe){15, "gn", channels, 3, .is_plain = true}, 4, 6, 2);
}

TEST(every_kind_of_attention_does)
{
    static const model_heads heads[] = {
        {1, 1, 2, 1}, {3, 3, 32, 32}, {6, 3, 32, 16}, {4, 1, 6, 19}, {2, 2, 20, 7}};
    for (int i = 0; i < TG_COUNT_OF(heads); i++)
        check_model((model_recipe){17, "rflfa", 33 - 6 * i, 3, .is_text = i == 3, .is_plain = true,
                                   .heads = heads[i], .final = i % 3},
                    5, 4, 2);
    check_model((model_recipe){17, "a", 8, 1, .heads = {2, 1, 5, 3}}, 3, 3, 1);
}

TEST(nested_and_mixed_transformers_do)
{
    static const char *const blocks[] = {"(lflf)(rf)", "orfgl", "(a(lo(f))g)f"};
    for (int i = 0; i < TG_COUNT_OF(blocks); i++)
        check_model((model_recipe){17, blocks[i], 64 - 20 * i, 3, .is_plain = true,
                                   .heads = {4, 2, 8, 8}, .final = i},
                    3, 6, 2);
}

TEST(transformers_do_on_every_shape_of_board)
{
    static const int32_t sides[][3] = {{1, 1, 3},   {4, 4, 2},  {13, 5, 2}, {9, 9, 5},
                                       {19, 19, 2}, {52, 2, 1}, {1, 52, 1}};
    for (int i = 0; i < TG_COUNT_OF(sides); i++)
        check_model(
            (model_recipe){17, "lr", 6, 3, .heads = {2, 1, 4, 3}, .final = FINAL_BOARD_RMS_NORM},
            sides[i][0], sides[i][1], sides[i][2]);
}

TEST(attention_takes_no_memory_for_each_pair_of_points)
{
    tg_network *network = network_of((model_recipe){17, "l", 4, 1, .heads = {1, 1, 2, 2}});
    tg_forward *forward = tg_forward_new(network, TG_MAX_SIDE, TG_MAX_SIDE, 1);
    assert_in_range(forward->arena.total, 1, MOST_POINTS * MOST_POINTS);
    tg_forward_free(forward);
}

/* Equal numbers in every channel make the largest sum that the scales allow. */
TEST(a_quantised_product_does_not_overflow)
{
    enum {
        DEPTH = 2048
    };
    const tg_kernels *sets[] = {wide_kernels(), tg_kernels_best()};
    for (int set = 0; set < TG_COUNT_OF(sets) && sets[set]->quantise; set++) {
        tg_arena arena = {0};
        float *numbers = tg_arena_floats(&arena, DEPTH * TG_PANEL),
              *out = tg_arena_floats(&arena, TG_PANEL);
        float *row = tg_arena_floats(&arena, tg_quantised_size(DEPTH));
        for (int i = 0; i < DEPTH * TG_PANEL; i++)
            numbers[i] = -3;
        tg_conv_weights filter = {1, DEPTH, TG_PANEL, .is_quantised = true};
        assert_true(tg_conv_weights_pack(&filter, numbers, sets[set], &arena));
        tg_squares squares = {0};
        sets[set]->sum_squares(&squares, numbers, 1, DEPTH);
        squares.of[0] /= 2; /* as to_terms() gives it: for one input of each pair */
        sets[set]->quantise(row, 0, numbers, 0, &squares, 1, DEPTH);
        sets[set]->multiply_quantised(
            &(tg_product){row, filter.weights, out, 0, 0, 1, DEPTH, TG_PANEL, 1});
        assert_float_equal(out[TG_PANEL - 1], (9 * DEPTH), 20);
        tg_arena_release(&arena);
    }
}

static tg_predictor *predictor_for(tg_network *network, const tg_game *game, int32_t capacity)
{
    tg_predictor *predictor =
        NEW(tg_predictor, tg_predictor_new, network, tg_game_graph(game), capacity);
    free_early(network);
    return predictor;
}

static double softplus(double x)
{
    return log(1 + exp(x));
}

static void check_errors(const tg_prediction *p, int32_t version, const double *raw)
{
    double value = version < 9     ? -1
                   : version == 9  ? softplus(raw[4])
                   : version < 13  ? sqrt(softplus(raw[4]) * 0.25)
                   : version == 13 ? sqrt(softplus(raw[4]) * 6)
                                   : sqrt(pow(softplus(raw[4] / 2), 2) * 6);
    double score = version < 9     ? -1
                   : version == 9  ? softplus(raw[5]) * 10
                   : version < 13  ? sqrt(softplus(raw[5]) * 30)
                   : version == 13 ? sqrt(softplus(raw[5]) * 7)
                                   : sqrt(pow(softplus(raw[5] / 2), 2) * 7);
    assert_float_equal(p->value_error, value, 1e-3);
    assert_float_equal(p->score_error, score, 1e-3);
    assert_float_equal(p->doubt, (version < 9 ? -1 : softplus(raw[3]) * (version < 13 ? 40 : 5)),
                       1e-2);
}

static void check_prediction(const tg_prediction *p, int32_t version, const model *m)
{
    const double *value = m->value.values, *raw = m->score.values;
    double total = exp(value[0]) + exp(value[1]) + exp(value[2]),
           decided = 1 - exp(value[2]) / total;
    double score = raw[0] * (version < 13 ? 20 : 2);
    double spread = softplus(raw[1]) * (version < 13 ? 20 : 3);
    assert_float_equal(p->win, (exp(value[0]) / total), 1e-4);
    assert_float_equal(p->loss, (exp(value[1]) / total), 1e-4);
    assert_float_equal(p->no_result, (1 - decided), 1e-4);
    assert_float_equal(p->lead, (decided * raw[2] * (version < 13 ? 20 : 4)), 1e-2);
    assert_float_equal(p->score, (decided * score), 1e-2);
    assert_float_equal(p->score_square, (decided * (score * score + spread * spread)), 0.1);
    assert_float_equal(p->ownership[4], tanh(m->ownership.values[4]), 1e-4);
    assert_float_equal((p->policy[0] / p->policy[6]), exp(m->policy.values[0] - m->pass.values[0]),
                       1e-3);
    assert_true(p->policy[1] == -1 && p->policy[4] == -1);
    assert_float_equal((p->policy[0] + p->policy[2] + p->policy[3] + p->policy[5] + p->policy[6]),
                       1, 1e-5);
    check_errors(p, version, raw);
}

TEST(outputs_become_probabilities_and_points)
{
    tg_game *game = game_from(".X./.O.", "japanese", TG_WHITE);
    tg_encoder *encoder = tg_encoder_new(tg_game_graph(game));
    tg_encoder_begin(encoder, game, (tg_view){0});
    const tg_inputs *inputs = tg_encoder_finish(encoder, game);
    for (int32_t version = 8; version <= 17; version++) {
        model_recipe recipe = {version, "o", 5, 3};
        model m = model_applied(recipe, 3, 2, inputs->planes, inputs->globals);
        tg_predictor *predictor = predictor_for(network_of(recipe), game, 1);
        assert_ok(tg_predictor_add(predictor, game, (tg_view){0}, NULL));
        check_prediction(tg_predictor_run(predictor), version, &m);
        model_release(&m);
    }
    tg_encoder_free(encoder);
}

/* Black's corner is pass-alive only if White may not take its own stones off there. */
TEST(a_model_may_ask_for_pass_alive_area_as_if_suicide_were_legal)
{
    tg_game *game = game_from("O.X.X/..XXX/XXXXX", "chinese", TG_BLACK);
    for (int assumes = 0; assumes < 2; assumes++) {
        tg_predictor *predictor = predictor_for(
            network_of((model_recipe){17, "o", 2, 1, .assumes_suicide = assumes}), game, 1);
        tg_encoder *encoder = tg_predictor_encoder(predictor);
        tg_encoder_begin(encoder, game, (tg_view){0});
        assert_int_equal(tg_encoder_finish(encoder, game)->planes[0] >> TG_PLANE_OWN_AREA & 1,
                         !assumes);
    }
}

TEST(a_symmetry_is_the_turned_position_turned_back)
{
    static const char *const turned[] = {"XO./.../...", ".../.../XO.", ".OX/.../...",
                                         ".../.../.OX", "X../O../...", "..X/..O/...",
                                         ".../O../X..", ".../..O/..X"};
    static const tg_point far_end[] = {2, 8, 0, 6, 6, 8, 0, 2}; /* of the row with the stones */
    tg_game *game = game_from(turned[0], "chinese", TG_BLACK);
    tg_predictor *predictor = predictor_for(small_network(), game, 2);
    for (int32_t symmetry = 0; symmetry < TG_SYMMETRIES; symmetry++) {
        tg_game *other = game_from(turned[symmetry], "chinese", TG_BLACK);
        assert_ok(tg_predictor_add(predictor, game, (tg_view){.symmetry = symmetry}, NULL));
        assert_ok(tg_predictor_add(predictor, other, (tg_view){0}, NULL));
        const tg_prediction *p = tg_predictor_run(predictor);
        assert_true(p[0].win == p[1].win && p[0].ownership[2] == p[1].ownership[far_end[symmetry]]);
        assert_float_equal(p[0].policy[2], p[1].policy[far_end[symmetry]], 1e-6);
    }
}

TEST(a_predictor_refuses_what_it_cannot_hold)
{
    tg_game *game = new_game("5x4", "chinese", 0), *other = new_game("4x5", "chinese", 0);
    tg_graph *torus = board("torus:5");
    tg_network *network = small_network();
    tg_predictor *predictor;
    assert_refused(tg_predictor_new(&predictor, network, torus, 1, ERR),
                   "needs a plain grid, which torus:5x5 is not");
    assert_int_equal(tg_predictor_new(&predictor, network, tg_game_graph(game), 65, ERR),
                     TG_ERROR_ARGUMENT);
    predictor = predictor_for(network, game, 1);
    assert_refused(tg_predictor_add(predictor, other, (tg_view){0}, ERR), "for 5x4, not 4x5");
    assert_int_equal(tg_predictor_add(predictor, game, (tg_view){.symmetry = 8}, ERR),
                     TG_ERROR_ARGUMENT);
    assert_non_null(tg_predictor_run(predictor));
    assert_ok(tg_predictor_add(predictor, game, (tg_view){0}, ERR));
    assert_int_equal(tg_predictor_add(predictor, game, (tg_view){0}, ERR), TG_ERROR_LIMIT);
}
