/* Winograd's transforms along one axis: a part of kernels_body.h. The compiler works out the
 * coefficients, which are exact in floats. */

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
