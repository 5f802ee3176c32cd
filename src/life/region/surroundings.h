/* Facts about the whole board, from which an area is chosen: which chains are safe, which have
 * space, and how far each point is from them. These are rules of thumb, and no proof rests on them.
 */
#ifndef TG_LIFE_REGION_SURROUNDINGS_H
#define TG_LIFE_REGION_SURROUNDINGS_H

#include "board/position.h"

enum {
    TG_FAR = 100 /* any distance that was not measured */
};

typedef struct tg_surroundings {
    const tg_position *position;
    const tg_graph *graph;
    tg_survey *survey;
    bool *is_unconditional; /* by chain, as are all that take an index of the survey */
    uint8_t *eye_owner;     /* by point: who encloses it unconditionally, or TG_EMPTY */
    int8_t *is_strong;      /* 0 until it is asked, then 1 or -1 */

    /* For walks. A point has been seen if it has the walk's stamp. */
    tg_point *queue;
    uint32_t *seen, stamp;
    int32_t queued;
    tg_arena arena;
} tg_surroundings;

/* Returns false when memory runs out; release it even then. */
bool tg_surroundings_survey(tg_surroundings *surroundings, const tg_position *position);
void tg_surroundings_release(tg_surroundings *surroundings);

static inline const tg_block *tg_surroundings_block(const tg_surroundings *surroundings,
                                                    int32_t index)
{
    return &surroundings->survey->blocks[index];
}

static inline const tg_block *tg_surroundings_chain_at(const tg_surroundings *surroundings,
                                                       tg_point stone)
{
    return tg_surroundings_block(surroundings, surroundings->survey->block_of[stone]);
}

static inline tg_colour tg_surroundings_colour(const tg_surroundings *surroundings, tg_point point)
{
    return surroundings->position->colour[point];
}

/* Unconditionally alive, or with open space of its own. */
bool tg_surroundings_is_strong(tg_surroundings *surroundings, int32_t chain);

/* Whether the chain is shut in, with its friends, in a space with at most this many points that
 * touch no opposing stone. If so the queue holds that space and those stones. */
bool tg_surroundings_is_cramped(tg_surroundings *surroundings, int32_t chain, int32_t most_free);

/* Fills the queue with the empty points within some steps of one, along empty points. */
void tg_surroundings_ball(tg_surroundings *surroundings, tg_point centre, int steps);

/* Turns the 0s of an array by point into distances from them along empty points, up to a limit;
 * the rest must be TG_FAR. The queue then holds the points reached, nearest first. */
void tg_surroundings_measure(tg_surroundings *surroundings, uint8_t *distance, int limit);

#endif
