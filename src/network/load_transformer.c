/* The parts of a model file that transformers brought: RMS norms, attention and SwiGLU. */
#include <math.h>

#include "network/loader.h"

static float read_epsilon(tg_loader *l)
{
    float epsilon = tg_model_real(&l->reader);
    if (epsilon <= 0 || epsilon > 1)
        tg_model_fail(&l->reader, TG_ERROR_FORMAT,
                      "the model is corrupt: an epsilon is not over 0 and at most 1");
    return epsilon;
}

/* The name, channels and epsilon that each RMS norm starts with. */
static tg_layer begin_rms_norm(tg_loader *l, const tg_stack *in)
{
    tg_model_name(&l->reader);
    int32_t channels = tg_load_channels(l, in->channels);
    tg_layer layer = {TG_LAYER_RMS_NORM, in->trunk, .to = in->active,
                      .filter = {.inputs = channels, .outputs = channels}};
    layer.epsilon = read_epsilon(l);
    layer.norm = tg_load_plain_norm(l, channels);
    return layer;
}

/* That at the start of a block has no shift and no activation. */
static void read_block_norm(tg_loader *l, const tg_stack *in)
{
    tg_layer layer = begin_rms_norm(l, in);
    tg_load_scale(l, layer.norm, layer.filter.inputs, 0);
    tg_load_add(l, layer);
}

void tg_load_final_rms_norm(tg_loader *l, const tg_stack *in)
{
    tg_layer layer = begin_rms_norm(l, in);
    if (tg_model_integer(&l->reader))
        layer.kind = TG_LAYER_BOARD_RMS_NORM;
    if (tg_model_integer(&l->reader))
        tg_model_fail(&l->reader, TG_ERROR_FORMAT,
                      "an RMS norm of groups of channels is not supported");
    tg_load_scale(l, layer.norm, layer.filter.inputs, 0);
    tg_load_shift(l, layer.norm, layer.filter.inputs, 1);
    layer.norm.activation = tg_load_activation(l);
    tg_load_add(l, layer);
}

/* Fills in a pair's rotations along an axis, on which each line turns it by `angle`. */
static void set_rotations(const tg_attention *attention, int32_t head, int32_t pair, int axis,
                          double angle)
{
    for (int32_t line = 0; line < TG_MAX_SIDE; line++) {
        float *out = tg_rotations_at(attention, head, axis, line) + 2 * pair;
        out[0] = (float)cos(line * angle);
        out[1] = (float)sin(line * angle);
    }
}

/* The file has the two angles of each pair of each key head. */
static void read_learnt_rotations(tg_loader *l, const tg_attention *attention)
{
    int32_t heads = tg_load_channels(l, attention->key_heads);
    int32_t pairs = tg_load_channels(l, attention->key_width / 2);
    int32_t count = heads * pairs * tg_load_channels(l, 2);
    tg_load_array(l, (size_t)count);
    for (int32_t i = 0; i < count && tg_load_is_building(l); i++)
        set_rotations(attention, i / 2 / pairs, i / 2 % pairs, i % 2, l->weights[i]);
}

/* The first half of the pairs turn with the row and the rest with the column, each more slowly than
 * the one before. */
static void read_fixed_rotations(tg_loader *l, const tg_attention *attention)
{
    double base = tg_model_real(&l->reader);
    if (base <= 0)
        tg_model_fail(&l->reader, TG_ERROR_FORMAT,
                      "the model is corrupt: the base of its rotations is not positive");
    int32_t pairs = attention->key_width / 2;
    for (int32_t head = 0; head < attention->key_heads && tg_load_is_building(l); head++)
        for (int32_t pair = 0; pair < pairs; pair++) {
            bool is_by_row = pair < pairs / 2;
            double angle = pow(base, -2.0 * (is_by_row ? pair : pair - pairs / 2) / pairs);
            set_rotations(attention, head, pair, 0, is_by_row ? 0 : angle);
            set_rotations(attention, head, pair, 1, is_by_row ? angle : 0);
        }
}

static void read_rotations(tg_loader *l, tg_attention *attention, bool are_learnt)
{
    tg_model_name(&l->reader);
    attention->rotations =
        tg_load_floats(l, (size_t)attention->key_heads * 2 * TG_MAX_SIDE * attention->key_width);
    if (are_learnt)
        read_learnt_rotations(l, attention);
    else
        read_fixed_rotations(l, attention);
}

/* All zero after a failure. */
static tg_attention read_heads(tg_loader *l)
{
    tg_attention a = {tg_load_channels(l, TG_ANY_CHANNELS)};
    a.key_heads = tg_load_channels(l, TG_ANY_CHANNELS);
    a.key_width = tg_load_channels(l, TG_ANY_CHANNELS);
    a.value_width = tg_load_channels(l, TG_ANY_CHANNELS);
    tg_load_check_channels(l, a.heads * TG_MAX(a.key_width, a.value_width));
    if (a.key_heads && a.heads % a.key_heads)
        tg_model_fail(&l->reader, TG_ERROR_FORMAT,
                      "the model is corrupt: %d heads cannot share %d key heads evenly", a.heads,
                      a.key_heads);
    return l->reader.status ? (tg_attention){0} : a;
}

void tg_load_attention_block(tg_loader *l, const tg_stack *in)
{
    tg_model_name(&l->reader);
    tg_attention a = read_heads(l);
    bool rotates = tg_model_integer(&l->reader), are_learnt = tg_model_integer(&l->reader);
    if (rotates && a.key_width % 2)
        tg_model_fail(&l->reader, TG_ERROR_FORMAT,
                      "the model is corrupt: keys of %d channels cannot be rotated in pairs",
                      a.key_width);
    read_block_norm(l, in);
    int32_t mixed = a.heads * a.value_width;
    tg_load_add_plain(l, in->active, TG_TENSOR_QUERIES,
                      tg_load_point_matrix(l, in->channels, a.heads * a.key_width));
    tg_load_add_plain(l, in->active, TG_TENSOR_KEYS,
                      tg_load_point_matrix(l, in->channels, a.key_heads * a.key_width));
    tg_load_add_plain(l, in->active, TG_TENSOR_VALUES,
                      tg_load_point_matrix(l, in->channels, a.key_heads * a.value_width));
    tg_conv_weights back = tg_load_point_matrix(l, mixed, in->channels);
    if (rotates)
        read_rotations(l, &a, are_learnt);
    tg_load_add(l, (tg_layer){TG_LAYER_ATTENTION, TG_TENSOR_QUERIES, .to = TG_TENSOR_MIDDLE,
                              .filter = {.outputs = mixed}, .attention = a});
    tg_load_add_to_trunk(l, in, TG_TENSOR_MIDDLE, back, true);
}

/* SwiGLU: the SiLU of one matrix's results, times those of another. */
void tg_load_feed_forward_block(tg_loader *l, const tg_stack *in)
{
    static const tg_activation halves[] = {TG_SILU, TG_GATE};
    tg_model_name(&l->reader);
    tg_load_channels(l, in->channels);
    int32_t middle = tg_load_channels(l, TG_ANY_CHANNELS);
    if (!tg_model_integer(&l->reader))
        tg_model_fail(&l->reader, TG_ERROR_FORMAT,
                      "a feed-forward block without SwiGLU is not supported");
    read_block_norm(l, in);
    for (int i = 0; i < TG_COUNT_OF(halves); i++) {
        tg_layer layer = {TG_LAYER_FILTER, in->active, .to = TG_TENSOR_MIDDLE,
                          .filter = tg_load_point_matrix(l, in->channels, middle)};
        layer.norm = tg_load_plain_norm(l, middle);
        layer.norm.activation = halves[i];
        tg_load_add(l, layer);
    }
    tg_load_add_to_trunk(l, in, TG_TENSOR_MIDDLE, tg_load_point_matrix(l, middle, in->channels),
                         true);
}
