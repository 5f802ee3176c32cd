/* Random networks in KataGo's format. As each layer is written it is also applied, in the plainest
 * way and in double precision, so that a file comes with the outputs that it should give. */
#ifndef TEST_MODEL_H
#define TEST_MODEL_H

#include "support.h"

typedef enum final_norm {
    FINAL_BATCH_NORM,
    FINAL_RMS_NORM,
    FINAL_BOARD_RMS_NORM
} final_norm;

typedef struct model_heads {
    int32_t count, key_count, key_width, value_width;
} model_heads;

typedef struct model_recipe {
    int32_t version;
    /* o for an ordinary one, and g with global pooling; a for attention, r with fixed rotations and
     * l with learnt ones; f feed-forward. Brackets make a nested one, and n stands for (go). */
    const char *blocks;
    int32_t channels, stem;
    bool is_text, is_plain; /* rather than binary, and gzipped */
    bool is_in_bytes;       /* 8 bits a weight */
    model_heads heads;      /* of attention */
    final_norm final;
    bool assumes_suicide;
} model_recipe;

/* Values by point and channel. */
typedef struct tensor {
    int32_t points, channels;
    double *values;
} tensor;

typedef struct model {
    char *bytes;
    size_t size;
    tensor policy, pass, value, score, ownership;
    tg_arena arena;
} model;

/* One recipe always gives the same file. The inputs are those of tg_forward_set(). */
model model_applied(model_recipe recipe, int32_t columns, int32_t rows, const uint32_t *planes,
                    const float *globals);

/* The file alone. */
model model_file(model_recipe recipe);
void model_release(model *m);

tg_network *network_of(model_recipe recipe);

/* One that is quick to run. */
tg_network *small_network(void);

#endif
