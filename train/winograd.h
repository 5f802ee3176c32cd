#ifndef TRAIN_WINOGRAD_H
#define TRAIN_WINOGRAD_H

#include <stdint.h>

#define WINOGRAD_MOST_CHANNELS 96

/* The convolution of relu(input + bias), where the bias is by position and channel. Without a bias
 * it is that of the input as it stands, which then gets no gradient. */
typedef struct winograd_layer {
    const float *input, *bias;
    int32_t positions, size, inputs, outputs;
} winograd_layer;

/* The filter is by term, input and output. `onto` may be NULL. The gradients of the filter and of
 * the bias are added to. */

#pragma GCC visibility push(default)
void winograd_forward(const winograd_layer *whole, const float *filter, const float *onto,
                      float *out);
void winograd_backward(const winograd_layer *whole, const float *transposed, const float *of_output,
                       float *of_filter, float *of_input, float *of_bias);
#pragma GCC visibility pop

#endif
