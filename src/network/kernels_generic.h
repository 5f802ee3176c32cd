/* The operations that kernels_body.h needs, in the compiler's own vectors of any number of LANES.
 */

typedef float vector __attribute__((vector_size(LANES * sizeof(float)), may_alias));
typedef int32_t integers __attribute__((vector_size(sizeof(vector))));

/* The sum is of the bits, which no float instruction may touch: they may be two integers. */
static inline vector all(float x)
{
    union {
        float number;
        int32_t bits;
    } same = {x};
    return (vector)((integers){0} + same.bits);
}

static inline vector fused(vector a, vector b, vector c)
{
    return a * b + c;
}

static inline vector either(integers takes_first, vector a, vector b)
{
    return (vector)((takes_first & (integers)a) | (~takes_first & (integers)b));
}

static inline vector larger(vector a, vector b)
{
    return either(a > b, a, b);
}

static inline vector smaller(vector a, vector b)
{
    return either(a < b, a, b);
}

static inline float largest_part(vector x, int parts)
{
    float largest = 0;
    for (int part = 0; part < parts; part++) {
        float sum = 0;
        for (int i = part; i < LANES; i += parts)
            sum += x[i];
        largest = sum > largest ? sum : largest;
    }
    return largest;
}
