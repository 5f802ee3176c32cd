/* The state of loading a model file, and reading the parts that all its blocks are made of. After a
 * failure each of these does nothing, and gives zeros. */
#ifndef TG_NETWORK_LOADER_H
#define TG_NETWORK_LOADER_H

#include "network/model_reader.h"
#include "network/network.h"

enum {
    TG_MOST_LAYERS = 2000,
    TG_ANY_CHANNELS = 0 /* in place of the number that is expected */
};

typedef struct tg_loader {
    tg_model_reader reader;
    tg_network *network;
    bool builds;    /* or it only checks */
    float *weights; /* of one array, as in the file */
    size_t most_weights;
    uint64_t packed_bytes;
} tg_loader;

/* The tensors of a stack of residual blocks. */
typedef struct tg_stack {
    tg_tensor trunk, active;
    int32_t channels;
} tg_stack;

static inline bool tg_load_is_building(const tg_loader *l)
{
    return l->builds && !l->reader.status;
}

void tg_load_add(tg_loader *l, tg_layer layer);

/* Adds a layer whose results are kept as they are. */
void tg_load_add_plain(tg_loader *l, tg_tensor from, tg_tensor sum, tg_conv_weights filter);

/* Adds a layer that writes to a stack's trunk. A batch norm that follows becomes its last step. */
void tg_load_add_to_trunk(tg_loader *l, const tg_stack *to, tg_tensor from, tg_conv_weights filter,
                          bool adds);

/* Zeros that the network keeps, which are NULL unless the layers are being built. */
float *tg_load_floats(tg_loader *l, size_t count);

/* Fails if they are too many. */
void tg_load_check_channels(tg_loader *l, int32_t count);
int32_t tg_load_channels(tg_loader *l, int32_t expected);

/* Reads into the loader's weights. Returns whether any number is negative. */
bool tg_load_array(tg_loader *l, size_t count);

/* A matrix that is applied once for a position, and one that is applied at each point. */
tg_conv_weights tg_load_matrix(tg_loader *l, int32_t inputs, int32_t outputs);
tg_conv_weights tg_load_point_matrix(tg_loader *l, int32_t inputs, int32_t outputs);

tg_conv_weights tg_load_stem(tg_loader *l, int32_t outputs);
tg_conv_weights tg_load_convolution(tg_loader *l, int32_t inputs, int32_t outputs);
tg_activation tg_load_activation(tg_loader *l);

/* A norm that changes nothing. Its arrays are NULL unless the layers are being built. */
tg_norm tg_load_plain_norm(tg_loader *l, int32_t channels);

/* These two read an array, and put one more step after those of the norm. With an epsilon, the
 * array holds variances. */
void tg_load_shift(tg_loader *l, tg_norm norm, int32_t channels, float sign);
void tg_load_scale(tg_loader *l, tg_norm norm, int32_t channels, float epsilon);

/* A batch norm and its activation. */
tg_norm tg_load_batch_norm(tg_loader *l, int32_t expected);

/* load_transformer.c: each reads a whole part, and adds its layers. */
void tg_load_attention_block(tg_loader *l, const tg_stack *in);
void tg_load_feed_forward_block(tg_loader *l, const tg_stack *in);
void tg_load_final_rms_norm(tg_loader *l, const tg_stack *in);

#endif
