/* Winograd's transforms for WebAssembly: a part of kernels_body.h, in place of kernels_winograd.h.
 *
 * An engine works out each address that is not a constant past another, and builds each constant
 * vector anew in each turn of a loop. So a turn takes a whole panel, and between the two axes the
 * panel waits in an array of fixed size. */

/* Nothing is quantised, so no squares are asked for. */
static void to_terms(float *terms, size_t stride, tg_squares *squares, const float *const *patch,
                     int32_t depth)
{
    (void)squares;
    vector half[TG_PATCH][TG_PATCH][PARTS], in[TG_PATCH], out[TG_PATCH];
    for (size_t channel = 0; channel < (size_t)depth; channel += TG_PANEL) {
        ROLLED (column, TG_PATCH) {
            const float *from[TG_PATCH];
            UNROLLED (row, TG_PATCH)
                from[row] = patch[row * TG_PATCH + column] + channel;
            UNROLLED (part, PARTS) {
                UNROLLED (row, TG_PATCH)
                    in[row] = load(from[row] + part * LANES);
                line_to_terms(out, in);
                UNROLLED (row, TG_PATCH)
                    half[column][row][part] = out[row];
            }
        }
        ROLLED (row, TG_PATCH) {
            float *to = terms + row * TG_PATCH * stride + channel;
            UNROLLED (part, PARTS) {
                UNROLLED (column, TG_PATCH)
                    in[column] = half[column][row][part];
                line_to_terms(out, in);
                UNROLLED (column, TG_PATCH)
                    store(to + column * stride + part * LANES, out[column]);
            }
        }
    }
}

/* The tile is finished apart from the transform, which is then not compiled for each activation. */
static void to_tile(const tg_finish *how, const float *terms, size_t stride, tg_tile_place place,
                    float *tile)
{
    size_t width = (size_t)how->width;
    vector half[TG_PATCH][TG_TILE][PARTS], in[TG_PATCH], out[TG_TILE];
    for (size_t channel = 0; channel < width; channel += TG_PANEL) {
        ROLLED (column, TG_PATCH) {
            const float *from = terms + column * stride + channel;
            UNROLLED (part, PARTS) {
                UNROLLED (row, TG_PATCH)
                    in[row] = load(from + row * TG_PATCH * stride + part * LANES);
                terms_to_line(out, in);
                UNROLLED (row, TG_TILE)
                    half[column][row][part] = out[row];
            }
        }
        ROLLED (row, place.rows) {
            float *to = tile + row * TG_TILE * width + channel;
            UNROLLED (part, PARTS) {
                UNROLLED (column, TG_PATCH)
                    in[column] = half[column][row][part];
                terms_to_line(out, in);
                UNROLLED (column, TG_TILE)
                    store(to + column * width + part * LANES, out[column]);
            }
        }
    }
    ROLLED (row, place.rows)
        finish(how, tile + row * TG_TILE * width, place.first + row * place.row_step,
               place.columns);
}
