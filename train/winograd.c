/* The 3x3 convolution of a residual block and its gradients, for training on a processor, where
 * it is several times as fast as PyTorch's. convolution.py calls it.
 *
 * It uses Winograd's F(5x5, 3x3), as src/network/filter.h describes. Boards are square, and laid
 * out by position, row, column and channel. Channels come in multiples of 16 or 24. */
#include "winograd.h"

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

enum {
    LANES = 8,
    TILE = 5,
    PATCH = 7,
    TERMS = PATCH * PATCH,
    PAIRS = 3, /* of terms along an axis; the last term has no partner */
    ROWS = 4,  /* of a product at once */
    TILES_AT_ONCE = 48,
    TERM_STRIDE = TILES_AT_ONCE * WINOGRAD_MOST_CHANNELS + 2 * LANES /* an odd number of lines */
};

typedef float vector __attribute__((vector_size(LANES * sizeof(float)), aligned(4), may_alias));
typedef int32_t mask __attribute__((vector_size(LANES * sizeof(float))));

#define INLINE static inline __attribute__((always_inline))
#define UNROLLED _Pragma("GCC unroll 8")
#define AT(floats) (*(vector *)(floats))

/* A row gives two terms: its even places, plus and minus its odd ones. */
typedef struct transform {
    int side;
    float rows[PAIRS + 1][PATCH];
} transform;

static const transform OF_PATCH = {PATCH,
                                   {{1, 1, -4.25F, -4.25F, 1, 1, 0},
                                    {0.5F, 0.25F, -2.5F, -1.25F, 2, 1, 0},
                                    {2, 4, -2.5F, -5, 0.5F, 1, 0},
                                    {-1, 0, 5.25F, 0, -5.25F, 0, 1}}};
static const transform OF_TILE = {
    TILE, {{1, 1, 1, 1, 1}, {1, 2, 4, 8, 16}, {1, 0.5F, 0.25F, 0.125F, 0.0625F}, {0, 0, 0, 0, 1}}};

static _Thread_local _Alignas(64) float input_terms[TERMS * TERM_STRIDE],
    output_terms[TERMS * TERM_STRIDE];

INLINE void spread(vector *out, int out_step, const vector *in, int in_step, const transform *by)
{
    UNROLLED
        for (int k = 0; k <= PAIRS; k++) {
            vector sums[2] = {0};
            UNROLLED
                for (int i = 0; i < by->side; i++)
                    sums[i % 2] += by->rows[k][i] * in[i * in_step];
            out[2 * k * out_step] = sums[0] + sums[1];
            if (k < PAIRS)
                out[(2 * k + 1) * out_step] = sums[0] - sums[1];
        }
}

/* The transpose of spread(). */
INLINE void gather(vector *out, int out_step, const vector *in, int in_step, const transform *by)
{
    UNROLLED
        for (int i = 0; i < by->side; i++) {
            vector sum = by->rows[PAIRS][i] * in[2 * PAIRS * in_step];
            UNROLLED
                for (int k = 0; k < PAIRS; k++) {
                    vector first = in[2 * k * in_step], second = in[(2 * k + 1) * in_step];
                    sum += by->rows[k][i] * (i % 2 ? first - second : first + second);
                }
            out[i * out_step] = sum;
        }
}

/* A square of a board, of which the part from `first` up to `last` is on it. */
typedef struct square {
    int position;
    ptrdiff_t corner; /* the point, counted over all positions */
    int first_row, last_row, first_column, last_column;
} square;

static square square_of(int tile, int size, int side)
{
    int across = (size + TILE - 1) / TILE, margin = (side - TILE) / 2;
    int position = tile / (across * across);
    int top = tile / across % across * TILE - margin, left = tile % across * TILE - margin;
    return (square){position, ((ptrdiff_t)position * size + top) * size + left,
                    top < 0,  size - top < side ? size - top : side,
                    left < 0, size - left < side ? size - left : side};
}

INLINE vector where_positive(vector value, vector test)
{
    return (vector)((mask)value & (test > 0));
}

/* Turns some squares of boards into terms. With a bias, it activates the values first. */
/* NOLINTNEXTLINE(readability-non-const-parameter): it writes through the cast in AT */
INLINE void to_terms(float *terms, const float *boards, const float *bias, int channels, int size,
                     int tiles, const transform *by)
{
    for (int tile = 0; tile < tiles; tile++) {
        square s = square_of(tile, size, by->side);
        vector values[PATCH][PATCH] = {0}, half[PATCH][PATCH];
        for (int c = 0; c < channels; c += LANES) {
            vector shift = bias ? AT(bias + s.position * channels + c) : (vector){0};
            for (int y = s.first_row; y < s.last_row; y++)
                for (int x = s.first_column; x < s.last_column; x++) {
                    vector value = AT(boards + (s.corner + y * size + x) * channels + c) + shift;
                    values[y][x] = bias ? where_positive(value, value) : value;
                }
            for (int x = 0; x < by->side; x++)
                spread(&half[0][x], PATCH, &values[0][x], PATCH, by);
            for (int y = 0; y < PATCH; y++)
                spread(&AT(terms + y * PATCH * TERM_STRIDE + tile * channels + c),
                       TERM_STRIDE / LANES, half[y], 1, by);
        }
    }
}

/* Turns terms into squares of boards, adding `onto` unless it is NULL. */
INLINE void from_terms(float *boards, const float *onto, const float *terms, int channels, int size,
                       int tiles, const transform *by)
{
    for (int tile = 0; tile < tiles; tile++) {
        square s = square_of(tile, size, by->side);
        for (int c = 0; c < channels; c += LANES) {
            vector values[PATCH][PATCH], half[PATCH][PATCH];
            for (int y = 0; y < PATCH; y++)
                gather(half[y], 1, &AT(terms + y * PATCH * TERM_STRIDE + tile * channels + c),
                       TERM_STRIDE / LANES, by);
            for (int x = 0; x < by->side; x++)
                gather(&values[0][x], PATCH, &half[0][x], PATCH, by);
            for (int y = s.first_row; y < s.last_row; y++)
                for (int x = s.first_column; x < s.last_column; x++) {
                    ptrdiff_t place = (s.corner + y * size + x) * channels + c;
                    if (onto)
                        values[y][x] += AT(onto + place);
                    AT(boards + place) = values[y][x];
                }
        }
    }
}

/* out = left times right, or with `adds` out plus that. The left is read by two steps, so that it
 * may be transposed. */
typedef struct product {
    float *out;
    const float *left, *right;
    int rows, depth, columns, row_step, depth_step;
    bool adds;
} product;

INLINE void multiply_block(const product *p, int row, int column, int vectors)
{
    vector sums[ROWS][3] = {0};
    const float *left = p->left + row * p->row_step, *right = p->right + column;
    for (int k = 0; k < p->depth; k++, left += p->depth_step, right += p->columns) {
        UNROLLED
            for (int i = 0; i < ROWS; i++) {
                UNROLLED
                    for (int j = 0; j < vectors; j++)
                        sums[i][j] += left[i * p->row_step] * AT(right + j * LANES);
            }
    }
    UNROLLED
        for (int i = 0; i < ROWS; i++) {
            UNROLLED
                for (int j = 0; j < vectors; j++) {
                    float *out = p->out + (row + i) * p->columns + column + j * LANES;
                    if (p->adds)
                        sums[i][j] += AT(out);
                    AT(out) = sums[i][j];
                }
        }
}

/* Rows are made up to a multiple of ROWS with whatever follows them. */
static void multiply(product p)
{
    int width = p.columns % (3 * LANES) ? 2 * LANES : 3 * LANES;
    for (int row = 0; row < p.rows; row += ROWS)
        for (int column = 0; column < p.columns; column += width)
            if (width == 3 * LANES)
                multiply_block(&p, row, column, 3);
            else
                multiply_block(&p, row, column, 2);
}

static int tiles_on_board(int size)
{
    return (size + TILE - 1) / TILE * ((size + TILE - 1) / TILE);
}

/* The layer for as many positions from this one on as fit the space for terms. */
static winograd_layer portion_from(const winograd_layer *whole, int first)
{
    winograd_layer l = *whole;
    int most = TILES_AT_ONCE / tiles_on_board(l.size);
    l.positions = l.positions - first < most ? l.positions - first : most;
    l.input += (size_t)first * l.size * l.size * l.inputs;
    l.bias = l.bias ? l.bias + first * l.inputs : NULL;
    return l;
}

void winograd_forward(const winograd_layer *whole, const float *filter, const float *onto,
                      float *out)
{
    winograd_layer l;
    for (int first = 0; (l = portion_from(whole, first)).positions; first += l.positions) {
        int tiles = l.positions * tiles_on_board(l.size);
        size_t each = (size_t)l.size * l.size * l.outputs;
        to_terms(input_terms, l.input, l.bias, l.inputs, l.size, tiles, &OF_PATCH);
        for (int t = 0; t < TERMS; t++)
            multiply((product){output_terms + t * TERM_STRIDE, input_terms + t * TERM_STRIDE,
                               filter + t * l.inputs * l.outputs, tiles, l.inputs, l.outputs,
                               l.inputs, 1});
        from_terms(out + first * each, onto ? onto + first * each : NULL, output_terms, l.outputs,
                   l.size, tiles, &OF_TILE);
    }
}

static void through_activation(const winograd_layer *l, float *of_input, float *of_bias)
{
    const float *input = l->input;
    for (int first = 0; first < l->positions * l->inputs; first += l->inputs)
        for (int point = 0; point < l->size * l->size; point++)
            for (int c = first; c < first + l->inputs; c += LANES) {
                AT(of_input) = where_positive(AT(of_input), AT(input) + AT(l->bias + c));
                AT(of_bias + c) += AT(of_input);
                input += LANES;
                of_input += LANES;
            }
}

void winograd_backward(const winograd_layer *whole, const float *transposed, const float *of_output,
                       float *of_filter, float *of_input, float *of_bias)
{
    winograd_layer l;
    for (int first = 0; (l = portion_from(whole, first)).positions; first += l.positions) {
        int tiles = l.positions * tiles_on_board(l.size), each = l.inputs * l.outputs;
        size_t points = (size_t)l.size * l.size;
        to_terms(input_terms, l.input, l.bias, l.inputs, l.size, tiles, &OF_PATCH);
        to_terms(output_terms, of_output + first * points * l.outputs, NULL, l.outputs, l.size,
                 tiles, &OF_TILE);
        for (int t = 0; t < TERMS; t++) {
            float *in = input_terms + t * TERM_STRIDE, *out = output_terms + t * TERM_STRIDE;
            multiply((product){of_filter + t * each, in, out, l.inputs, tiles, l.outputs, 1,
                               l.inputs, true});
            if (l.bias)
                multiply((product){in, out, transposed + t * each, tiles, l.outputs, l.inputs,
                                   l.outputs, 1});
        }
        if (!l.bias)
            continue;
        float *boards = of_input + first * points * l.inputs; /* whose patches overlap */
        memset(boards, 0, l.positions * points * l.inputs * sizeof *boards);
        from_terms(boards, boards, input_terms, l.inputs, l.size, tiles, &OF_PATCH);
        through_activation(&l, boards, of_bias + first * l.inputs);
    }
}
