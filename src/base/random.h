/* Seeded random numbers that are the same on every machine (the SplitMix64 generator). */
#ifndef TG_BASE_RANDOM_H
#define TG_BASE_RANDOM_H

#include <stdint.h>

typedef struct tg_random {
    uint64_t state; /* any value is a good seed */
} tg_random;

static inline uint64_t tg_random_next(tg_random *random)
{
    uint64_t bits = random->state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

/* Combines a hash with one more value. */
static inline uint64_t tg_mix(uint64_t key, uint64_t value)
{
    return tg_random_next(&(tg_random){tg_random_next(&(tg_random){key}) ^ value});
}

/* From 0 up to, not including, a positive limit. */
static inline int32_t tg_random_below(tg_random *random, int32_t limit)
{
    return (int32_t)((tg_random_next(random) >> 32) * (uint64_t)limit >> 32);
}

#endif
