/* A 3x3 convolution, in the three steps that conv_weights.h tells of: each tile's patch to its
 * terms, a product of matrices for each term, and the products back to each tile. */
#include "network/layers.h"

/* Where the terms and the products lie in the shared space, in floats. The strides between terms
 * are odd numbers of cache lines, so that those of a tile do not compete for a few sets of the
 * cache. */
typedef struct layout {
    size_t in_tile, in_term;   /* the terms, by term and tile */
    size_t out_term, out_tile; /* the products, by tile and term */
    size_t terms, size;        /* the floats that the terms take, and both together */
} layout;

static size_t odd_lines(size_t floats)
{
    return (floats + TG_PANEL - 1) / TG_PANEL * TG_PANEL | TG_PANEL;
}

static layout layout_of(const tg_conv_weights *filter, int32_t tiles)
{
    int32_t depth = tg_padded(filter->inputs);
    layout l = {filter->is_quantised ? tg_quantised_size(depth) : odd_lines((size_t)depth)};
    l.in_term = odd_lines(tiles * l.in_tile);
    l.out_term = odd_lines((size_t)filter->outputs);
    l.out_tile = TG_TERMS * l.out_term;
    l.terms = TG_TERMS * l.in_term;
    l.size = l.terms + tiles * l.out_tile;
    return l;
}

static layout current_layout(const tg_forward *forward)
{
    return layout_of(&forward->layer->filter, forward->first_tile[TG_OVERHANGS]);
}

/* The terms are at the end and the products at the start. A product that is skipped is still read,
 * for points off the board, and another layer's integers would be slow there as subnormal floats.
 */
static float *terms_in(const tg_forward *forward, layout l)
{
    return forward->shared + forward->space.shared / TG_PANEL * TG_PANEL - l.terms;
}

tg_space tg_winograd_space(const tg_forward *forward, const tg_layer *layer)
{
    const tg_conv_weights *filter = &layer->filter;
    return (tg_space){layout_of(filter, forward->portion * tg_tiles_on_board(forward)).size,
                      TG_TERMS * odd_lines((size_t)TG_MAX(filter->inputs, filter->outputs))};
}

static tg_overhang overhang_of(const tg_forward *forward, tg_tile at)
{
    bool is_right = at.column + TG_TILE > forward->columns;
    if (at.row + TG_TILE > forward->rows)
        return is_right ? TG_OVER_BOTH : TG_OVER_BOTTOM;
    return is_right ? TG_OVER_RIGHT : TG_OVER_NEITHER;
}

void tg_lay_tiles(tg_forward *forward)
{
    int32_t count = 0;
    for (tg_overhang kind = TG_OVER_RIGHT; kind < TG_OVERHANGS; kind++) {
        for (tg_tile at = {0}; at.position < forward->count; at.position++)
            for (at.row = 0; at.row < forward->rows; at.row += TG_TILE)
                for (at.column = 0; at.column < forward->columns; at.column += TG_TILE)
                    if (overhang_of(forward, at) == kind)
                        forward->tiles[count++] = at;
        forward->first_tile[kind + 1] = count;
    }
}

static void find_patch(const float **patch, const tg_forward *forward, tg_tile at)
{
    const tg_layer *layer = forward->layer;
    size_t depth = (size_t)tg_padded(layer->filter.inputs);
    const float *board = forward->tensors[layer->from] + at.position * depth * forward->area;
    for (int i = 0; i < TG_TERMS; i++)
        patch[i] = forward->zeros;
    int32_t left = at.column - 1, right = TG_MIN(left + TG_PATCH, forward->columns);
    int32_t top = at.row - 1, bottom = TG_MIN(top + TG_PATCH, forward->rows);
    size_t columns = (size_t)forward->columns;
    for (int32_t y = TG_MAX(top, 0); y < bottom; y++)
        for (int32_t x = TG_MAX(left, 0); x < right; x++)
            patch[(y - top) * TG_PATCH + x - left] = board + (y * columns + x) * depth;
}

static void transform_patch(const void *context, int32_t tile, int32_t thread)
{
    const tg_forward *forward = context;
    const tg_kernels *kernels = forward->kernels;
    layout l = current_layout(forward);
    int32_t depth = tg_padded(forward->layer->filter.inputs);
    float *terms = terms_in(forward, l) + tile * l.in_tile, *scratch = forward->scratch[thread];
    const float *patch[TG_TERMS];
    find_patch(patch, forward, forward->tiles[tile]);
    if (forward->layer->filter.is_quantised) {
        tg_squares squares = {0};
        size_t stride = odd_lines((size_t)depth);
        kernels->to_terms(scratch, stride, &squares, patch, depth);
        kernels->quantise(terms, l.in_term, scratch, stride, &squares, TG_TERMS, depth);
    } else {
        kernels->to_terms(terms, l.in_term, NULL, patch, depth);
    }
}

static void multiply_term(const void *context, int32_t term, int32_t thread)
{
    (void)thread;
    const tg_forward *forward = context;
    const tg_conv_weights *filter = &forward->layer->filter;
    layout l = current_layout(forward);
    bool is_right = term % TG_PATCH == TG_PATCH - 1, is_low = term / TG_PATCH == TG_PATCH - 1;
    tg_overhang beyond = is_low ? TG_OVER_BOTTOM : is_right ? TG_OVER_BOTH : TG_OVERHANGS;
    int32_t first = forward->first_tile[is_right ? TG_OVER_NEITHER : TG_OVER_RIGHT];
    tg_product product = {terms_in(forward, l) + term * l.in_term + first * l.in_tile,
                          filter->weights + term * tg_conv_weights_term_size(filter),
                          forward->shared + first * l.out_tile + term * l.out_term,
                          l.in_tile,
                          l.out_tile,
                          forward->first_tile[beyond] - first,
                          tg_padded(filter->inputs),
                          tg_padded(filter->outputs),
                          tg_conv_weights_groups(filter)};
    if (product.rows && filter->is_quantised)
        forward->kernels->multiply_quantised(&product);
    else if (product.rows)
        forward->kernels->multiply(&product);
}

static void finish_tile(const void *context, int32_t tile, int32_t thread)
{
    const tg_forward *forward = context;
    layout l = current_layout(forward);
    tg_tile at = forward->tiles[tile];
    tg_finish how = tg_layer_finish(forward, at.position);
    tg_tile_place place = {at.position * forward->area + at.row * forward->columns + at.column,
                           forward->columns, TG_MIN(TG_TILE, forward->columns - at.column),
                           TG_MIN(TG_TILE, forward->rows - at.row)};
    forward->kernels->to_tile(&how, forward->shared + tile * l.out_tile, l.out_term, place,
                              forward->scratch[thread]);
}

void tg_run_winograd(const tg_forward *forward)
{
    if (!forward->layer->reuses_terms)
        tg_layer_step(forward, transform_patch, forward->first_tile[TG_OVERHANGS]);
    tg_layer_step(forward, multiply_term, TG_TERMS);
    tg_layer_step(forward, finish_tile, forward->first_tile[TG_OVERHANGS]);
}
