/* KataGo's model format. A file is read twice by the same code: first to check it, which takes no
 * memory for weights, and then to build the layers.
 *
 * The file puts a norm before each convolution. Here it becomes the last step of the layer that
 * makes its input, which saves a pass over the board. */
#include <string.h>

#include "network/loader.h"

enum {
    OLDEST_VERSION = 8,
    NEWEST_VERSION = 17,
    /* The versions that first had these. */
    WITH_ERRORS = 9,
    WITH_TWO_POLICIES = 12,
    WITH_SCALES = 13,
    WITH_PASS_LAYER = 15,
    WITH_FOUR_POLICIES = 16,
    WITH_HEAD_OPTIONS = 17
};

/* Reads options that the format keeps for later, and that no model may yet use. */
static void read_spare_options(tg_loader *l, int count)
{
    while (count--)
        if (tg_model_integer(&l->reader))
            tg_model_fail(&l->reader, TG_ERROR_FORMAT,
                          "the model has an option that is too new: tengen does not know it");
}

static bool read_switch(tg_loader *l, const char *meaning)
{
    int32_t value = tg_model_integer(&l->reader);
    if (value > 1)
        tg_model_fail(&l->reader, TG_ERROR_FORMAT, "%s of the kind %d is not supported", meaning,
                      value);
    return value;
}

/* A matrix and its bias, as a layer. */
static tg_layer read_dense(tg_loader *l, tg_tensor from, int32_t inputs, tg_tensor to,
                           int32_t outputs)
{
    tg_layer layer = {TG_LAYER_FILTER, from, .to = to,
                      .filter = tg_load_matrix(l, inputs, outputs)};
    tg_model_name(&l->reader);
    int32_t channels = tg_load_channels(l, layer.filter.outputs);
    layer.norm = tg_load_plain_norm(l, channels);
    tg_load_shift(l, layer.norm, channels, 1);
    return layer;
}

/* The same with an activation, from what has been pooled. Returns its channels. */
static int32_t read_hidden(tg_loader *l, int32_t inputs)
{
    tg_layer layer = read_dense(l, TG_TENSOR_POOLED, inputs, TG_TENSOR_HIDDEN, TG_ANY_CHANNELS);
    layer.norm.activation = tg_load_activation(l);
    tg_load_add(l, layer);
    return layer.filter.outputs;
}

/* A convolution of a stack and its norm, as a layer that leads to TG_TENSOR_MIDDLE. */
static tg_layer middle_layer(tg_loader *l, const tg_stack *in, tg_conv_weights filter)
{
    return (tg_layer){TG_LAYER_FILTER, in->active, .to = TG_TENSOR_MIDDLE, .filter = filter,
                      .norm = tg_load_batch_norm(l, filter.outputs)};
}

/* A convolution and its norm, pooled into three times its channels. Returns the convolution. */
static tg_conv_weights read_pooled(tg_loader *l, const tg_stack *in, tg_layer_kind kind)
{
    tg_conv_weights filter = tg_load_convolution(l, in->channels, TG_ANY_CHANNELS);
    tg_load_add(l, middle_layer(l, in, filter));
    tg_load_add(l, (tg_layer){kind, TG_TENSOR_MIDDLE, .to = TG_TENSOR_POOLED,
                              .filter = {.inputs = filter.outputs, .outputs = 3 * filter.outputs}});
    return filter;
}

/* The first half of a block or of the policy head: a convolution, perhaps biased by a pooled one,
 * and a norm. Returns its channels, and those pooled unless that is NULL for no pooling. */
static int32_t read_first_half(tg_loader *l, const tg_stack *in, int32_t *pooled)
{
    tg_conv_weights filter = tg_load_convolution(l, in->channels, TG_ANY_CHANNELS), beside = {0};
    if (pooled) {
        beside = read_pooled(l, in, TG_LAYER_POOL);
        *pooled = 3 * beside.outputs;
        tg_load_add_plain(l, TG_TENSOR_POOLED, TG_TENSOR_BIAS,
                          tg_load_matrix(l, *pooled, filter.outputs));
    }
    tg_layer layer = middle_layer(l, in, filter);
    layer.is_biased = pooled != NULL;
    layer.reuses_terms = beside.side == 3;
    tg_load_add(l, layer);
    return filter.outputs;
}

/* The last layer is always the one that wrote to the stack's trunk. */
static void read_trunk_norm(tg_loader *l, const tg_stack *in)
{
    tg_norm norm = tg_load_batch_norm(l, in->channels);
    if (!tg_load_is_building(l))
        return;
    tg_layer *last = &l->network->layers[l->network->layer_count - 1];
    last->to = in->active;
    last->norm = norm;
}

static void read_convolutional_block(tg_loader *l, const tg_stack *in, bool pools)
{
    tg_model_name(&l->reader);
    read_trunk_norm(l, in);
    int32_t pooled, middle = read_first_half(l, in, pools ? &pooled : NULL);
    tg_load_add_to_trunk(l, in, TG_TENSOR_MIDDLE, tg_load_convolution(l, middle, in->channels),
                         true);
}

static void read_simple_block(tg_loader *l, const tg_stack *in, const char *kind)
{
    if (strcmp(kind, "ordinary_block") == 0)
        read_convolutional_block(l, in, false);
    else if (strcmp(kind, "gpool_block") == 0)
        read_convolutional_block(l, in, true);
    else if (strcmp(kind, "transformer_attention_block") == 0)
        tg_load_attention_block(l, in);
    else if (strcmp(kind, "transformer_ffn_block") == 0)
        tg_load_feed_forward_block(l, in);
    else
        tg_model_fail(&l->reader, TG_ERROR_FORMAT, "a block of the kind '%.40s' is not supported",
                      kind);
}

/* Reads as far as the blocks within, and returns how many they are. */
static int32_t open_nested_block(tg_loader *l, const tg_stack *outer, tg_stack *inner)
{
    tg_model_name(&l->reader);
    int32_t count = tg_model_integer(&l->reader);
    read_trunk_norm(l, outer);
    tg_conv_weights narrowing = tg_load_convolution(l, outer->channels, TG_ANY_CHANNELS);
    *inner = (tg_stack){outer->trunk + 1, outer->active + 1, narrowing.outputs};
    tg_load_add_to_trunk(l, inner, outer->active, narrowing, false);
    return count;
}

static void close_nested_block(tg_loader *l, const tg_stack *outer, const tg_stack *inner)
{
    read_trunk_norm(l, inner);
    tg_load_add_to_trunk(l, outer, inner->active,
                         tg_load_convolution(l, inner->channels, outer->channels), true);
}

static void read_blocks(tg_loader *l, tg_stack trunk)
{
    tg_stack stacks[TG_STACKS] = {trunk};
    int32_t left[TG_STACKS] = {l->network->blocks}, depth = 0;
    while (!l->reader.status && (depth || left[0])) {
        if (!left[depth]) {
            depth--;
            close_nested_block(l, &stacks[depth], &stacks[depth + 1]);
            continue;
        }
        left[depth]--;
        const char *kind = tg_model_word(&l->reader);
        if (strcmp(kind, "nested_bottleneck_block") != 0) {
            read_simple_block(l, &stacks[depth], kind);
        } else if (depth == TG_STACKS - 1) {
            tg_model_fail(&l->reader, TG_ERROR_LIMIT,
                          "the model is too large: its blocks are nested over %d deep", depth);
        } else {
            depth++;
            left[depth] = open_nested_block(l, &stacks[depth - 1], &stacks[depth]);
        }
    }
}

static tg_stack read_trunk(tg_loader *l)
{
    tg_network *network = l->network;
    tg_model_name(&l->reader);
    network->blocks = tg_model_integer(&l->reader);
    network->channels = tg_load_channels(l, TG_ANY_CHANNELS);
    for (int i = 0; i < 4; i++) /* widths that each block repeats */
        tg_model_word(&l->reader);
    bool has_options = network->version >= WITH_PASS_LAYER;
    bool ends_in_rms_norm = has_options && read_switch(l, "a final norm");
    read_spare_options(l, has_options ? 5 : 0);
    tg_stack trunk = {TG_TENSOR_TRUNK, TG_TENSOR_ACTIVE, network->channels};
    tg_conv_weights stem = tg_load_stem(l, trunk.channels);
    tg_load_add_plain(l, TG_TENSOR_GLOBALS, TG_TENSOR_BIAS,
                      tg_load_matrix(l, TG_GLOBALS, trunk.channels));
    tg_load_add(l, (tg_layer){TG_LAYER_STEM, TG_TENSOR_NONE, trunk.trunk, .is_biased = true,
                              .filter = stem});
    read_blocks(l, trunk);
    if (ends_in_rms_norm)
        tg_load_final_rms_norm(l, &trunk);
    else
        read_trunk_norm(l, &trunk);
    return trunk;
}

/* The outputs of the policy head, of which only the first is used. */
static int32_t read_policy_count(tg_loader *l)
{
    int32_t version = l->network->version;
    if (version < WITH_HEAD_OPTIONS)
        return version < WITH_TWO_POLICIES ? 1 : version < WITH_FOUR_POLICIES ? 2 : 4;
    int32_t count = tg_model_integer(&l->reader);
    if (count != 2 && count != 4)
        tg_model_fail(&l->reader, TG_ERROR_FORMAT, "a head of %d policies is not supported", count);
    read_spare_options(l, 3);
    return count;
}

static void read_policy_head(tg_loader *l, const tg_stack *trunk)
{
    tg_model_name(&l->reader);
    int32_t version = l->network->version, policies = read_policy_count(l), pooled;
    int32_t middle = read_first_half(l, trunk, &pooled);
    tg_load_add_plain(l, TG_TENSOR_MIDDLE, TG_TENSOR_POLICY,
                      tg_load_convolution(l, middle, policies));
    if (version < WITH_PASS_LAYER)
        tg_load_add_plain(l, TG_TENSOR_POOLED, TG_TENSOR_PASS, tg_load_matrix(l, pooled, policies));
    else
        tg_load_add_plain(l, TG_TENSOR_HIDDEN, TG_TENSOR_PASS,
                          tg_load_matrix(l, read_hidden(l, pooled), policies));
}

static void read_value_head(tg_loader *l, const tg_stack *trunk)
{
    int32_t scores = l->network->version < WITH_ERRORS ? 4 : 6;
    tg_model_name(&l->reader);
    read_spare_options(l, l->network->version < WITH_HEAD_OPTIONS ? 0 : 3);
    int32_t middle = read_pooled(l, trunk, TG_LAYER_VALUE_POOL).outputs;
    int32_t hidden = read_hidden(l, 3 * middle);
    tg_load_add(l, read_dense(l, TG_TENSOR_HIDDEN, hidden, TG_TENSOR_VALUE, 3));
    tg_load_add(l, read_dense(l, TG_TENSOR_HIDDEN, hidden, TG_TENSOR_SCORE, scores));
    tg_load_add_plain(l, TG_TENSOR_MIDDLE, TG_TENSOR_OWNERSHIP, tg_load_convolution(l, middle, 1));
}

static void read_version(tg_loader *l)
{
    tg_model_reader *reader = &l->reader;
    memcpy(l->network->name, tg_model_word(reader), sizeof l->network->name);
    int32_t version = l->network->version = tg_model_integer(reader);
    if (reader->status && !reader->is_gzip_broken)
        reader->status =
            TG_FAIL(reader->err, TG_ERROR_FORMAT,
                    "not a model in KataGo's format, which starts with a name and a version");
    else if (version < OLDEST_VERSION || version > NEWEST_VERSION)
        tg_model_fail(reader, TG_ERROR_FORMAT,
                      "the model has format version %d, which is too %s: tengen reads %d to %d",
                      version, version < OLDEST_VERSION ? "old" : "new", OLDEST_VERSION,
                      NEWEST_VERSION);
}

static void read_header(tg_loader *l)
{
    static const float usual_scales[TG_SCALE_COUNT] = {20, 20, 20, 20, 40, 0.25F, 30};
    tg_network *network = l->network;
    read_version(l);
    tg_load_channels(l, TG_PLANES);
    tg_load_channels(l, TG_GLOBALS);
    for (int i = 0; i < TG_SCALE_COUNT; i++) {
        network->scales[i] =
            network->version < WITH_SCALES ? usual_scales[i] : tg_model_real(&l->reader);
        if (network->scales[i] <= 0)
            tg_model_fail(&l->reader, TG_ERROR_FORMAT,
                          "the model is corrupt: a scale is not positive");
    }
    if (network->version < WITH_PASS_LAYER)
        return;
    if (tg_model_integer(&l->reader))
        tg_model_fail(&l->reader, TG_ERROR_FORMAT,
                      "a model that imitates players by their rank is not supported");
    network->assumes_suicide = read_switch(l, "an input of pass-alive area");
    read_spare_options(l, 6);
}

static tg_status read_model(tg_loader *l, const void *bytes, size_t size, tg_error *err)
{
    tg_model_open(&l->reader, bytes, size, err);
    l->network->layer_count = 0;
    l->network->weights = 0;
    l->packed_bytes = 0;
    read_header(l);
    tg_stack trunk = read_trunk(l);
    read_policy_head(l, &trunk);
    read_value_head(l, &trunk);
    return tg_model_close(&l->reader);
}

static tg_status check_and_build(tg_loader *l, const void *bytes, size_t size, tg_error *err)
{
    tg_network *network = l->network;
    tg_status status = read_model(l, bytes, size, err);
    if (status)
        return status;
    l->builds = true;
    if (!(l->weights = TG_NEW(float, l->most_weights)) ||
        !(network->layers = TG_ARENA_NEW(&network->arena, tg_layer, TG_MOST_LAYERS)))
        return TG_FAIL_MEMORY(err);
    return read_model(l, bytes, size, err);
}

tg_status tg_network_parse_for(tg_network **out, const void *bytes, size_t size,
                               const tg_kernels *kernels, tg_error *err)
{
    *out = NULL;
    if (size > INT32_MAX)
        return TG_FAIL(err, TG_ERROR_LIMIT, "the model is too large: over 2 GB");
    tg_loader *l = TG_NEW(tg_loader, 1);
    if (!l || !(l->network = TG_NEW(tg_network, 1))) {
        tg_free(l);
        return TG_FAIL_MEMORY(err);
    }
    atomic_init(&l->network->owners, 1);
    l->network->kernels = kernels;
    tg_status status = check_and_build(l, bytes, size, err);
    *out = l->network;
    tg_free(l->weights);
    tg_free(l);
    return TG_FREE_IF_FAILED(status, out, tg_network_free);
}

tg_status tg_network_parse(tg_network **out, const void *bytes, size_t size, tg_error *err)
{
    return tg_network_parse_for(out, bytes, size, tg_kernels_best(), err);
}
