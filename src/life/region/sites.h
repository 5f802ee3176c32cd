/* Sets of up to 128 sites, the points of an area. They take the operators &, |, ^ and ~. */
#ifndef TG_LIFE_REGION_SITES_H
#define TG_LIFE_REGION_SITES_H

#include <stdbool.h>
#include <stdint.h>

enum {
    TG_MAX_SITES = 128,
    TG_SITE_PASS = 128,
    TG_NO_SITE = 129
};

typedef uint64_t tg_sites __attribute__((vector_size(16), aligned(8)));

#define TG_NO_SITES ((tg_sites){0, 0})

static inline tg_sites tg_site(int site)
{
    uint64_t bit = (uint64_t)1 << (site & 63), is_high = -(uint64_t)(site >> 6);
    return (tg_sites){bit & ~is_high, bit & is_high};
}

static inline bool tg_any(tg_sites set)
{
    return (set[0] | set[1]) != 0;
}

static inline bool tg_has(tg_sites set, int site)
{
    return (site < 64 ? set[0] : set[1]) >> (site & 63) & 1;
}

/* The set must not be empty. */
static inline int tg_lowest(tg_sites set)
{
    return set[0] ? __builtin_ctzll(set[0]) : 64 + __builtin_ctzll(set[1]);
}

static inline tg_sites tg_but_lowest(tg_sites set)
{
    return set & (set - (tg_sites){1, set[0] == 0});
}

static inline bool tg_several(tg_sites set)
{
    return tg_any(tg_but_lowest(set));
}

/* Both halves at once, since not every processor has an instruction for it. */
static inline int tg_size(tg_sites set)
{
    set -= set >> 1 & 0x5555555555555555U;
    set = (set & 0x3333333333333333U) + (set >> 2 & 0x3333333333333333U);
    set = (set + (set >> 4)) & 0x0F0F0F0F0F0F0F0FU;
    return (int)((set[0] + set[1]) * 0x0101010101010101U >> 56);
}

static inline int tg_size_up_to(tg_sites set, int most)
{
    int size = tg_size(set);
    return size < most ? size : most;
}

/* Removes the lowest site and returns it; or -1 if there is none. */
static inline int tg_take_site(tg_sites *set)
{
    if (!tg_any(*set))
        return -1;
    int site = tg_lowest(*set);
    *set = tg_but_lowest(*set);
    return site;
}

#endif
