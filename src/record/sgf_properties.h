/* What SGF says about each of its properties. */
#ifndef TG_RECORD_SGF_PROPERTIES_H
#define TG_RECORD_SGF_PROPERTIES_H

#include "record/tree.h"

/* The traits of a property, as bits. One that SGF does not define has none. */
enum {
    TG_IS_KNOWN = 1 << 0,
    TG_IS_SINGLE = 1 << 1, /* it has one value */
    TG_IS_LINE = 1 << 2,   /* simple text, without line breaks */
    TG_IS_TEXT = 1 << 3,
    TG_IS_NUMBER = 1 << 4,
    TG_IS_POINTS = 1 << 5, /* a move, or a list of points */
    TG_OF_ROOT = 1 << 6,
    TG_OF_GAME = 1 << 7, /* game information */
    TG_OF_SETUP = 1 << 8,
    TG_OF_MOVE = 1 << 9
};

/* Capitals differ in their low five bits, and a missing second letter is 0 there. */
#define TG_TRAITS_INDEX(first, second) (((first)&31) << 5 | ((second)&31))
extern const uint16_t tg_traits[32 * 32];

/* For an id of capital letters. */
static inline unsigned tg_traits_of(uint16_t id)
{
    return tg_traits[TG_TRAITS_INDEX(id >> 8, id)];
}

#endif
