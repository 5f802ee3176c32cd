/* The arrays, filters and norms of a model file, and the limits on their size. */
#include "network/loader.h"

#include <math.h>
#include <string.h>

enum {
    WITH_ACTIVATIONS = 11, /* the version that first named them */
    MOST_CHANNELS = 2048,
    MOST_GIGABYTES = 6, /* of packed weights */
    /* With fewer channels, quantising takes longer than it saves. Of a 3x3 convolution only the
     * inputs count, so that two of the same input can share its terms. */
    FEWEST_QUANTISED = 32,
    /* Winograd's method magnifies the rounding. In a narrower network than this, that can move the
     * ownership by 0.01, for a gain of under a fifth. */
    NARROWEST_TRUNK_FOR_3X3 = 128
};

static void fail_for_memory(tg_loader *l)
{
    tg_model_fail(&l->reader, TG_ERROR_MEMORY, "out of memory");
}

static void count_floats(tg_loader *l, size_t count)
{
    l->packed_bytes += count * sizeof(float);
    if (l->packed_bytes > (uint64_t)MOST_GIGABYTES << 30)
        tg_model_fail(&l->reader, TG_ERROR_LIMIT,
                      "the model is too large: it needs over %d GB of memory", MOST_GIGABYTES);
}

float *tg_load_floats(tg_loader *l, size_t count)
{
    count_floats(l, count);
    float *floats = tg_load_is_building(l) ? tg_arena_floats(&l->network->arena, count) : NULL;
    if (!floats && l->builds)
        fail_for_memory(l);
    return floats;
}

void tg_load_add(tg_loader *l, tg_layer layer)
{
    if (l->network->layer_count == TG_MOST_LAYERS)
        tg_model_fail(&l->reader, TG_ERROR_LIMIT, "the model is too large: over %d layers",
                      TG_MOST_LAYERS);
    else if (tg_load_is_building(l))
        l->network->layers[l->network->layer_count] = layer;
    l->network->layer_count++;
}

void tg_load_add_plain(tg_loader *l, tg_tensor from, tg_tensor sum, tg_conv_weights filter)
{
    tg_load_add(l, (tg_layer){TG_LAYER_FILTER, from, sum, .filter = filter});
}

void tg_load_add_to_trunk(tg_loader *l, const tg_stack *to, tg_tensor from, tg_conv_weights filter,
                          bool adds)
{
    tg_load_add(l, (tg_layer){TG_LAYER_FILTER, from, to->trunk, .adds = adds, .filter = filter});
}

void tg_load_check_channels(tg_loader *l, int32_t count)
{
    if (count > MOST_CHANNELS)
        tg_model_fail(&l->reader, TG_ERROR_LIMIT,
                      "the model is too large: %d channels, and the most is %d", count,
                      MOST_CHANNELS);
}

int32_t tg_load_channels(tg_loader *l, int32_t expected)
{
    int32_t count = tg_model_integer(&l->reader);
    if (!count || (expected && count != expected))
        tg_model_fail(&l->reader, TG_ERROR_FORMAT,
                      "the model is corrupt: %d channels do not fit the layers around", count);
    if (!expected)
        tg_load_check_channels(l, count);
    return l->reader.status ? 0 : count;
}

bool tg_load_array(tg_loader *l, size_t count)
{
    l->network->weights += (int64_t)count;
    if (!l->builds && count > l->most_weights)
        l->most_weights = count;
    else if (count > l->most_weights)
        tg_model_fail(&l->reader, TG_ERROR_FORMAT, "the model changed while it was read");
    return tg_model_floats(&l->reader, l->weights, count);
}

static void read_weights(tg_loader *l, tg_conv_weights *filter, bool is_at_points)
{
    tg_network *network = l->network;
    int32_t narrowest =
        filter->side == 1 ? TG_MIN(filter->inputs, filter->outputs) : filter->inputs;
    filter->is_quantised = is_at_points && network->kernels->quantise &&
                           narrowest >= FEWEST_QUANTISED &&
                           (filter->side == 1 || network->channels >= NARROWEST_TRUNK_FOR_3X3);
    count_floats(l, tg_conv_weights_packed_size(filter, false));
    tg_load_array(l, (size_t)filter->side * filter->side * filter->inputs * filter->outputs);
    if (tg_load_is_building(l) &&
        !tg_conv_weights_pack(filter, l->weights, network->kernels, &network->arena))
        fail_for_memory(l);
}

static tg_conv_weights read_matrix(tg_loader *l, int32_t inputs, int32_t outputs, bool is_at_points)
{
    tg_model_name(&l->reader);
    tg_conv_weights filter = {.side = 1, .inputs = tg_load_channels(l, inputs)};
    filter.outputs = tg_load_channels(l, outputs);
    read_weights(l, &filter, is_at_points);
    return filter;
}

tg_conv_weights tg_load_matrix(tg_loader *l, int32_t inputs, int32_t outputs)
{
    return read_matrix(l, inputs, outputs, false);
}

tg_conv_weights tg_load_point_matrix(tg_loader *l, int32_t inputs, int32_t outputs)
{
    return read_matrix(l, inputs, outputs, true);
}

static tg_conv_weights read_shape(tg_loader *l, int32_t inputs, int32_t outputs, int32_t widest)
{
    tg_model_reader *reader = &l->reader;
    tg_model_name(reader);
    int32_t height = tg_model_integer(reader), width = tg_model_integer(reader);
    if (height != width || height % 2 == 0 || height > widest)
        tg_model_fail(reader, TG_ERROR_FORMAT, "a convolution of %dx%d is not supported", height,
                      width);
    tg_conv_weights filter = {.side = reader->status ? 0 : height,
                              .inputs = tg_load_channels(l, inputs)};
    filter.outputs = tg_load_channels(l, outputs);
    for (int axis = 0; axis < 2; axis++)
        if (tg_model_integer(reader) != 1)
            tg_model_fail(reader, TG_ERROR_FORMAT, "a dilated convolution is not supported");
    return filter;
}

tg_conv_weights tg_load_stem(tg_loader *l, int32_t outputs)
{
    tg_conv_weights filter = read_shape(l, TG_PLANES, outputs, TG_WIDEST_STEM);
    count_floats(l, tg_conv_weights_packed_size(&filter, true));
    tg_load_array(l, (size_t)filter.side * filter.side * filter.inputs * filter.outputs);
    if (tg_load_is_building(l) &&
        !tg_conv_weights_pack_stem(&filter, l->weights, &l->network->arena))
        fail_for_memory(l);
    return filter;
}

tg_conv_weights tg_load_convolution(tg_loader *l, int32_t inputs, int32_t outputs)
{
    tg_conv_weights filter = read_shape(l, inputs, outputs, 3);
    read_weights(l, &filter, true);
    return filter;
}

tg_activation tg_load_activation(tg_loader *l)
{
    static const char *const names[] = {"ACTIVATION_IDENTITY", "ACTIVATION_RELU", "ACTIVATION_MISH",
                                        "ACTIVATION_SILU"};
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

tg_norm tg_load_plain_norm(tg_loader *l, int32_t channels)
{
    int32_t width = tg_padded(channels);
    float *scale = tg_load_floats(l, 2 * (size_t)width);
    if (!scale)
        return (tg_norm){0};
    for (int32_t i = 0; i < channels; i++)
        scale[i] = 1;
    return (tg_norm){scale, scale + width};
}

void tg_load_shift(tg_loader *l, tg_norm norm, int32_t channels, float sign)
{
    tg_load_array(l, (size_t)channels);
    for (int32_t i = 0; norm.shift && i < channels; i++)
        norm.shift[i] += sign * l->weights[i];
}

void tg_load_scale(tg_loader *l, tg_norm norm, int32_t channels, float epsilon)
{
    if (tg_load_array(l, (size_t)channels) && epsilon > 0)
        tg_model_fail(&l->reader, TG_ERROR_FORMAT, "the model is corrupt: a variance is negative");
    for (int32_t i = 0; norm.scale && i < channels; i++) {
        float factor = epsilon > 0 ? 1 / sqrtf(l->weights[i] + epsilon) : l->weights[i];
        norm.scale[i] *= factor;
        norm.shift[i] *= factor;
    }
}

tg_norm tg_load_batch_norm(tg_loader *l, int32_t expected)
{
    tg_model_reader *reader = &l->reader;
    tg_model_name(reader);
    int32_t channels = tg_load_channels(l, expected);
    float epsilon = tg_model_real(reader);
    bool has_scale = tg_model_integer(reader), has_shift = tg_model_integer(reader);
    if (epsilon <= 0)
        tg_model_fail(reader, TG_ERROR_FORMAT, "the model is corrupt: an epsilon is not positive");
    tg_norm norm = tg_load_plain_norm(l, channels);
    tg_load_shift(l, norm, channels, -1);
    tg_load_scale(l, norm, channels, epsilon);
    if (has_scale)
        tg_load_scale(l, norm, channels, 0);
    if (has_shift)
        tg_load_shift(l, norm, channels, 1);
    norm.activation = tg_load_activation(l);
    return norm;
}
