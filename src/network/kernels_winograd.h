/* The kernels that turn patches into Winograd's terms, and terms into tiles: a part of
 * kernels_body.h. The compiler works out the coefficients, which are exact in floats. */

INLINE float point_to(int point, int exponent)
{
    float power = 1;
    UNROLLED (i, exponent)
        power *= TG_WINOGRAD_POINTS[point % 3];
    return power;
}

/* Seven inputs along one axis, to their terms. A term's coefficients are those of the polynomial
 * whose roots are the other finite points, so opposite points share all but a sign. */
INLINE void line_to_terms(vector out[TG_PATCH], const vector in[TG_PATCH])
{
    UNROLLED (point, 3) {
        float q = point_to(point + 1, 2), r = point_to(point + 2, 2);
        vector even = plus_times(plus_times(in[4], q * r, in[0]), -q - r, in[2]);
        vector odd = plus_times(plus_times(in[5], q * r, in[1]), -q - r, in[3]);
        out[2 * point] = plus_times(odd, point_to(point, 1), even);
        out[2 * point + 1] = plus_times(odd, -point_to(point, 1), even);
    }
    float p = point_to(0, 2), q = point_to(1, 2), r = point_to(2, 2);
    out[6] = plus_times(plus_times(in[6], -p - q - r, in[4]), p * q + q * r + r * p, in[2]);
    out[6] = plus_times(out[6], -p * q * r, in[0]);
}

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

/* The term at infinity enters only the last output. */
INLINE void terms_to_line(vector out[TG_TILE], const vector in[TG_PATCH])
{
    UNROLLED (point, 3) {
        vector parts[2] = {in[2 * point] + in[2 * point + 1], in[2 * point] - in[2 * point + 1]};
        UNROLLED (i, TG_TILE) {
            vector part = parts[i % 2];
            if (point)
                out[i] = plus_times(out[i], point_to(point, i), part);
            else if (i == TG_TILE - 1)
                out[i] = plus_times(in[6], point_to(point, i), part);
            else
                out[i] = all(point_to(point, i)) * part;
        }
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
