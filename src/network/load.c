/* KataGo's model format. A file is read twice by the same code: first to check it, which takes no
 * memory for weights, and then to build the layers.
 *
 * The file puts a norm before each convolution. Here it becomes the last step of the layer that
 * makes its input, which saves a pass over the board. */
#include <math.h>
#include <string.h>

#include "network/model_reader.h"
#include "network/network.h"

enum {
    OLDEST_VERSION = 8,
    NEWEST_VERSION = 16,
    /* The versions that first had these. */
    WITH_ERRORS = 9,
    WITH_ACTIVATIONS = 11,
    WITH_TWO_POLICIES = 12,
    WITH_SCALES = 13,
    WITH_PASS_LAYER = 15,
    WITH_FOUR_POLICIES = 16,

    MOST_CHANNELS = 2048,
    MOST_LAYERS = 2000,
    MOST_GIGABYTES = 6, /* of packed weights */
    ANY = 0             /* number of channels */
};

typedef struct loader {
    tg_model_reader reader;
    tg_network *network;
    bool builds;
    float *weights; /* of one array, as in the file */
    size_t most_weights;
    uint64_t packed_bytes;
} loader;

/* The tensors of a stack of residual blocks. */
typedef struct stack {
    tg_tensor trunk, active;
    int32_t channels;
} stack;

static void fail_for_memory(loader *l)
{
    tg_model_fail(&l->reader, TG_ERROR_MEMORY, "out of memory");
}

static bool is_building(const loader *l)
{
    return l->builds && !l->reader.status;
}

static void add_layer(loader *l, tg_layer layer)
{
    if (l->network->layer_count == MOST_LAYERS)
        tg_model_fail(&l->reader, TG_ERROR_LIMIT, "the model is too large: over %d layers",
                      MOST_LAYERS);
    else if (is_building(l))
        l->network->layers[l->network->layer_count] = layer;
    l->network->layer_count++;
}

static void skip_words(loader *l, int count)
{
    while (count--)
        tg_model_word(&l->reader);
}

static int32_t read_channels(loader *l, int32_t expected)
{
    int32_t count = tg_model_integer(&l->reader);
    if (count > MOST_CHANNELS && !expected)
        tg_model_fail(&l->reader, TG_ERROR_LIMIT,
                      "the model is too large: %d channels, and the most is %d", count,
                      MOST_CHANNELS);
    else if (!count || (expected && count != expected))
        tg_model_fail(&l->reader, TG_ERROR_FORMAT,
                      "the model is corrupt: %d channels do not fit the layers around", count);
    return l->reader.status ? 0 : count;
}

/* Returns whether any number is negative. */
static bool read_array(loader *l, size_t count)
{
    l->network->weights += (int64_t)count;
    if (!l->builds && count > l->most_weights)
        l->most_weights = count;
    else if (count > l->most_weights)
        tg_model_fail(&l->reader, TG_ERROR_FORMAT, "the model changed while it was read");
    return tg_model_floats(&l->reader, l->weights, count);
}

static void read_weights(loader *l, tg_conv_weights *filter, bool is_stem)
{
    l->packed_bytes += tg_conv_weights_packed_size(filter, is_stem) * sizeof(float);
    if (l->packed_bytes > (uint64_t)MOST_GIGABYTES << 30)
        tg_model_fail(&l->reader, TG_ERROR_LIMIT,
                      "the model is too large: it needs over %d GB of memory", MOST_GIGABYTES);
    read_array(l, (size_t)filter->side * filter->side * filter->inputs * filter->outputs);
    if (is_building(l) && !(is_stem ? tg_conv_weights_pack_stem
                                    : tg_conv_weights_pack)(filter, l->weights, &l->network->arena))
        fail_for_memory(l);
}

static tg_conv_weights read_matrix(loader *l, int32_t inputs, int32_t outputs)
{
    tg_model_name(&l->reader);
    tg_conv_weights filter = {.side = 1, .inputs = read_channels(l, inputs)};
    filter.outputs = read_channels(l, outputs);
    read_weights(l, &filter, false);
    return filter;
}

static tg_conv_weights read_shape(loader *l, int32_t inputs, int32_t outputs, int32_t widest)
{
    tg_model_reader *reader = &l->reader;
    tg_model_name(reader);
    int32_t height = tg_model_integer(reader), width = tg_model_integer(reader);
    if (height != width || height % 2 == 0 || height > widest)
        tg_model_fail(reader, TG_ERROR_FORMAT, "a convolution of %dx%d is not supported", height,
                      width);
    tg_conv_weights filter = {.side = reader->status ? 0 : height,
                              .inputs = read_channels(l, inputs)};
    filter.outputs = read_channels(l, outputs);
    for (int axis = 0; axis < 2; axis++)
        if (tg_model_integer(reader) != 1)
            tg_model_fail(reader, TG_ERROR_FORMAT, "a dilated convolution is not supported");
    return filter;
}

static tg_conv_weights read_convolution(loader *l, int32_t inputs, int32_t outputs)
{
    tg_conv_weights filter = read_shape(l, inputs, outputs, 3);
    read_weights(l, &filter, false);
    return filter;
}

static tg_activation read_activation(loader *l)
{
    static const char *const names[] = {"ACTIVATION_IDENTITY", "ACTIVATION_RELU",
                                        "ACTIVATION_MISH"};
    tg_model_name(&l->reader);
    if (l->network->version < WITH_ACTIVATIONS)
        return TG_RELU;
    const char *word = tg_model_word(&l->reader);
    for (int i = 0; i < TG_COUNT_OF(names); i++)
        if (strcmp(word, names[i]) == 0)
            return (tg_activation)i;
    tg_model_fail(&l->reader, TG_ERROR_FORMAT, "the activation '%.40s' is not supported", word);
    return TG_IDENTITY;
}

/* A norm that changes nothing. Its arrays are NULL unless the layers are being built. */
static tg_norm plain_norm(loader *l, int32_t channels)
{
    int32_t width = tg_padded(channels);
    float *scale = is_building(l) ? tg_arena_floats(&l->network->arena, 2 * (size_t)width) : NULL;
    if (!scale) {
        if (l->builds)
            fail_for_memory(l);
        return (tg_norm){0};
    }
    for (int32_t i = 0; i < channels; i++)
        scale[i] = 1;
    return (tg_norm){scale, scale + width};
}

/* These two read an array, and put one more step after those of the norm. */

static void read_shift(loader *l, tg_norm norm, int32_t channels, float sign)
{
    read_array(l, (size_t)channels);
    for (int32_t i = 0; norm.shift && i < channels; i++)
        norm.shift[i] += sign * l->weights[i];
}

/* With an epsilon, the array holds variances. */
static void read_scale(loader *l, tg_norm norm, int32_t channels, float epsilon)
{
    if (read_array(l, (size_t)channels) && epsilon > 0)
        tg_model_fail(&l->reader, TG_ERROR_FORMAT, "the model is corrupt: a variance is negative");
    for (int32_t i = 0; norm.scale && i < channels; i++) {
        float factor = epsilon > 0 ? 1 / sqrtf(l->weights[i] + epsilon) : l->weights[i];
        norm.scale[i] *= factor;
        norm.shift[i] *= factor;
    }
}

/* A batch norm and its activation. */
static tg_norm read_norm(loader *l, int32_t expected)
{
    tg_model_reader *reader = &l->reader;
    tg_model_name(reader);
    int32_t channels = read_channels(l, expected);
    float epsilon = tg_model_real(reader);
    bool has_scale = tg_model_integer(reader), has_shift = tg_model_integer(reader);
    if (epsilon <= 0)
        tg_model_fail(reader, TG_ERROR_FORMAT, "the model is corrupt: an epsilon is not positive");
    tg_norm norm = plain_norm(l, channels);
    read_shift(l, norm, channels, -1);
    read_scale(l, norm, channels, epsilon);
    if (has_scale)
        read_scale(l, norm, channels, 0);
    if (has_shift)
        read_shift(l, norm, channels, 1);
    norm.activation = read_activation(l);
    return norm;
}

/* A matrix and its bias, as a layer. */
static tg_layer read_dense(loader *l, tg_tensor from, int32_t inputs, tg_tensor to, int32_t outputs)
{
    tg_layer layer = {TG_LAYER_FILTER, from, .to = to, .filter = read_matrix(l, inputs, outputs)};
    tg_model_name(&l->reader);
    int32_t channels = read_channels(l, layer.filter.outputs);
    layer.norm = plain_norm(l, channels);
    read_shift(l, layer.norm, channels, 1);
    return layer;
}

/* The same with an activation, from what has been pooled. Returns its channels. */
static int32_t read_hidden(loader *l, int32_t inputs)
{
    tg_layer layer = read_dense(l, TG_TENSOR_POOLED, inputs, TG_TENSOR_HIDDEN, ANY);
    layer.norm.activation = read_activation(l);
    add_layer(l, layer);
    return layer.filter.outputs;
}

/* A layer whose results are kept as they are. */
static void add_plain(loader *l, tg_tensor from, tg_tensor sum, tg_conv_weights filter)
{
    add_layer(l, (tg_layer){TG_LAYER_FILTER, from, sum, .filter = filter});
}

/* Reads the norm after a convolution, and adds both as a layer that leads to TG_TENSOR_MIDDLE. */
static void add_middle(loader *l, tg_tensor from, tg_conv_weights filter, bool is_biased)
{
    add_layer(l, (tg_layer){TG_LAYER_FILTER, from, .to = TG_TENSOR_MIDDLE, .is_biased = is_biased,
                            .filter = filter, .norm = read_norm(l, filter.outputs)});
}

/* A convolution and its norm, pooled. Returns the channels that come out. */
static int32_t read_pooled(loader *l, const stack *in, tg_layer_kind kind)
{
    tg_conv_weights filter = read_convolution(l, in->channels, ANY);
    add_middle(l, in->active, filter, false);
    add_layer(l, (tg_layer){kind, TG_TENSOR_MIDDLE, .to = TG_TENSOR_POOLED,
                            .filter = {.inputs = filter.outputs, .outputs = 3 * filter.outputs}});
    return 3 * filter.outputs;
}

/* The first half of a block or of the policy head: a convolution, perhaps biased by a pooled one,
 * and a norm. Returns its channels, and those pooled unless that is NULL for no pooling. */
static int32_t read_first_half(loader *l, const stack *in, int32_t *pooled)
{
    tg_conv_weights filter = read_convolution(l, in->channels, ANY);
    if (pooled) {
        *pooled = read_pooled(l, in, TG_LAYER_POOL);
        add_plain(l, TG_TENSOR_POOLED, TG_TENSOR_BIAS, read_matrix(l, *pooled, filter.outputs));
    }
    add_middle(l, in->active, filter, pooled != NULL);
    return filter.outputs;
}

/* Adds a layer that writes to a stack's trunk. Its norm comes later, with whatever follows. */
static void add_to_trunk(loader *l, const stack *to, tg_tensor from, tg_conv_weights filter,
                         bool adds)
{
    add_layer(l, (tg_layer){TG_LAYER_FILTER, from, to->trunk, to->active, .adds = adds,
                            .filter = filter});
}

static void read_trunk_norm(loader *l, const stack *in)
{
    tg_norm norm = read_norm(l, in->channels);
    if (is_building(l))
        l->network->layers[l->network->layer_count - 1].norm = norm;
}

static void read_simple_block(loader *l, const stack *in, const char *kind)
{
    bool pools = strcmp(kind, "gpool_block") == 0;
    if (!pools && strcmp(kind, "ordinary_block") != 0)
        tg_model_fail(&l->reader, TG_ERROR_FORMAT, "a block of the kind '%.40s' is not supported",
                      kind);
    tg_model_name(&l->reader);
    read_trunk_norm(l, in);
    int32_t pooled, middle = read_first_half(l, in, pools ? &pooled : NULL);
    add_to_trunk(l, in, TG_TENSOR_MIDDLE, read_convolution(l, middle, in->channels), true);
}

static void read_nested_block(loader *l, const stack *outer)
{
    tg_model_name(&l->reader);
    int32_t count = tg_model_integer(&l->reader);
    read_trunk_norm(l, outer);
    tg_conv_weights narrowing = read_convolution(l, outer->channels, ANY);
    stack inner = {TG_TENSOR_INNER_TRUNK, TG_TENSOR_INNER_ACTIVE, narrowing.outputs};
    add_to_trunk(l, &inner, outer->active, narrowing, false);
    for (int32_t i = 0; i < count && !l->reader.status; i++)
        read_simple_block(l, &inner, tg_model_word(&l->reader));
    read_trunk_norm(l, &inner);
    add_to_trunk(l, outer, inner.active, read_convolution(l, inner.channels, outer->channels),
                 true);
}

static stack read_trunk(loader *l)
{
    tg_network *network = l->network;
    tg_model_name(&l->reader);
    network->blocks = tg_model_integer(&l->reader);
    network->channels = read_channels(l, ANY);
    skip_words(l, network->version < WITH_PASS_LAYER ? 4 : 10); /* widths that each block repeats */
    stack trunk = {TG_TENSOR_TRUNK, TG_TENSOR_ACTIVE, network->channels};
    tg_conv_weights stem = read_shape(l, TG_PLANES, trunk.channels, TG_WIDEST_STEM);
    read_weights(l, &stem, true);
    add_plain(l, TG_TENSOR_GLOBALS, TG_TENSOR_BIAS, read_matrix(l, TG_GLOBALS, trunk.channels));
    add_layer(l, (tg_layer){TG_LAYER_STEM, TG_TENSOR_NONE, trunk.trunk, trunk.active,
                            .is_biased = true, .filter = stem});
    for (int32_t i = 0; i < network->blocks && !l->reader.status; i++) {
        const char *kind = tg_model_word(&l->reader);
        if (strcmp(kind, "nested_bottleneck_block") == 0)
            read_nested_block(l, &trunk);
        else
            read_simple_block(l, &trunk, kind);
    }
    read_trunk_norm(l, &trunk);
    return trunk;
}

static void read_policy_head(loader *l, const stack *trunk)
{
    int32_t version = l->network->version, pooled;
    int32_t policies = version < WITH_TWO_POLICIES ? 1 : version < WITH_FOUR_POLICIES ? 2 : 4;
    tg_model_name(&l->reader);
    int32_t middle = read_first_half(l, trunk, &pooled);
    add_plain(l, TG_TENSOR_MIDDLE, TG_TENSOR_POLICY, read_convolution(l, middle, policies));
    if (version < WITH_PASS_LAYER)
        add_plain(l, TG_TENSOR_POOLED, TG_TENSOR_PASS, read_matrix(l, pooled, policies));
    else
        add_plain(l, TG_TENSOR_HIDDEN, TG_TENSOR_PASS,
                  read_matrix(l, read_hidden(l, pooled), policies));
}

static void read_value_head(loader *l, const stack *trunk)
{
    int32_t scores = l->network->version < WITH_ERRORS ? 4 : 6;
    tg_model_name(&l->reader);
    int32_t pooled = read_pooled(l, trunk, TG_LAYER_VALUE_POOL), hidden = read_hidden(l, pooled);
    add_layer(l, read_dense(l, TG_TENSOR_HIDDEN, hidden, TG_TENSOR_VALUE, 3));
    add_layer(l, read_dense(l, TG_TENSOR_HIDDEN, hidden, TG_TENSOR_SCORE, scores));
    add_plain(l, TG_TENSOR_MIDDLE, TG_TENSOR_OWNERSHIP, read_convolution(l, pooled / 3, 1));
}

static void read_version(loader *l)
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

static void read_header(loader *l)
{
    static const float usual_scales[TG_SCALE_COUNT] = {20, 20, 20, 20, 40, 0.25F, 30};
    tg_network *network = l->network;
    read_version(l);
    read_channels(l, TG_PLANES);
    read_channels(l, TG_GLOBALS);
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
    skip_words(l, 7);
}

static tg_status read_model(loader *l, const void *bytes, size_t size, tg_error *err)
{
    tg_model_open(&l->reader, bytes, size, err);
    l->network->layer_count = 0;
    l->network->weights = 0;
    l->packed_bytes = 0;
    read_header(l);
    stack trunk = read_trunk(l);
    read_policy_head(l, &trunk);
    read_value_head(l, &trunk);
    return tg_model_close(&l->reader);
}

static tg_status check_and_build(loader *l, const void *bytes, size_t size, tg_error *err)
{
    tg_network *network = l->network;
    tg_status status = read_model(l, bytes, size, err);
    if (status)
        return status;
    l->builds = true;
    if (!(l->weights = TG_NEW(float, l->most_weights)) ||
        !(network->layers = TG_ARENA_NEW(&network->arena, tg_layer, MOST_LAYERS)))
        return TG_FAIL_MEMORY(err);
    return read_model(l, bytes, size, err);
}

tg_status tg_network_parse(tg_network **out, const void *bytes, size_t size, tg_error *err)
{
    *out = NULL;
    if (size > INT32_MAX)
        return TG_FAIL(err, TG_ERROR_LIMIT, "the model is too large: over 2 GB");
    loader *l = TG_NEW(loader, 1);
    if (!l || !(l->network = TG_NEW(tg_network, 1))) {
        tg_free(l);
        return TG_FAIL_MEMORY(err);
    }
    atomic_init(&l->network->owners, 1);
    tg_status status = check_and_build(l, bytes, size, err);
    *out = l->network;
    tg_free(l->weights);
    tg_free(l);
    return TG_FREE_IF_FAILED(status, out, tg_network_free);
}
