/* Union-find: disjoint sets of small numbers, in an array of parents. A set's root is its lowest
 * member. */
#ifndef TG_BASE_UNION_FIND_H
#define TG_BASE_UNION_FIND_H

#include <stdint.h>

static inline void tg_sets_init(int32_t *parent, int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        parent[i] = i;
}

static inline int32_t tg_sets_find(int32_t *parent, int32_t member)
{
    while (parent[member] != member) {
        parent[member] = parent[parent[member]];
        member = parent[member];
    }
    return member;
}

static inline void tg_sets_join(int32_t *parent, int32_t a, int32_t b)
{
    a = tg_sets_find(parent, a);
    b = tg_sets_find(parent, b);
    if (a < b)
        parent[b] = a;
    else
        parent[a] = b;
}

/* Points every member straight at its set's lowest, so that parent[] can be read as a label. */
static inline void tg_sets_flatten(int32_t *parent, int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        parent[i] = parent[parent[i]];
}

#endif
