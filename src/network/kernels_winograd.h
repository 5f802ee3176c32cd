/* The kernels that turn patches into Winograd's terms, and terms into tiles: a part of
 * kernels_body.h. */

/* Down each column, and then along each row in place. */
TARGET static void to_terms(float *terms, size_t stride, tg_squares *squares,
                            const float *const *patch, int32_t depth)
{
    int parts = 2 * tg_winograd_groups(depth);
    vector in[TG_PATCH], out[TG_PATCH];
    for (int column = 0; column < TG_PATCH; column++) {
        const float *from[TG_PATCH];
        UNROLLED (row, TG_PATCH)
            from[row] = patch[row * TG_PATCH + column];
        for (size_t channel = 0; channel < (size_t)depth; channel += LANES) {
            UNROLLED (row, TG_PATCH)
                in[row] = load(from[row] + channel);
            line_to_terms(out, in);
            UNROLLED (row, TG_PATCH)
                store(terms + (row * TG_PATCH + column) * stride + channel, out[row]);
        }
    }
    for (int row = 0; row < TG_PATCH; row++, terms += TG_PATCH * stride) {
        vector sums[TG_PATCH] = {0};
        for (float *at = terms; at < terms + depth; at += LANES) {
            UNROLLED (column, TG_PATCH)
                in[column] = load(at + column * stride);
            line_to_terms(out, in);
            UNROLLED (column, TG_PATCH) {
                store(at + column * stride, out[column]);
                sums[column] = fused(out[column], out[column], sums[column]);
            }
        }
        UNROLLED (column, TG_PATCH)
            if (squares)
                squares->of[row * TG_PATCH + column] = largest_part(sums[column], parts);
    }
}

INLINE void finish_lines(const tg_finish *how, const float *half, tg_tile_place place,
                         tg_activation activation)
{
    const tg_finish own = *how;
    size_t width = (size_t)own.width;
    for (int32_t row = 0; row < place.rows; row++) {
        size_t at = (size_t)(place.first + row * place.row_step) * width;
        for (size_t channel = 0; channel < width; channel += LANES) {
            vector in[TG_PATCH], out[TG_TILE];
            UNROLLED (column, TG_PATCH)
                in[column] =
                    load(half + ((channel / LANES * TG_TILE + row) * TG_PATCH + column) * LANES);
            terms_to_line(out, in);
            finish_vectors(&own, out, place.columns, at + channel, channel, activation);
        }
    }
}

TARGET static void to_tile(const tg_finish *how, const float *terms, size_t stride,
                           tg_tile_place place, float *half)
{
    size_t width = (size_t)how->width;
    for (int column = 0; column < TG_PATCH; column++, terms += stride)
        for (size_t channel = 0; channel < width; channel += LANES) {
            vector in[TG_PATCH], out[TG_TILE];
            UNROLLED (row, TG_PATCH)
                in[row] = load(terms + row * TG_PATCH * stride + channel);
            terms_to_line(out, in);
            UNROLLED (row, TG_TILE)
                store(half + ((channel / LANES * TG_TILE + row) * TG_PATCH + column) * LANES,
                      out[row]);
        }
    UNROLLED (activation, TG_SILU + 1)
        if (how->norm.activation == (tg_activation)activation)
            finish_lines(how, half, place, (tg_activation)activation);
}
