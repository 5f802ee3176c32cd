/* What can be told of a group without search, on any graph: its eyes, whether it is unconditionally
 * alive, and its liberties in a capturing race (semeai). These go by shape alone; life.h reads
 * the fight out. */
#ifndef TENGEN_TACTICS_H
#define TENGEN_TACTICS_H

#include <tengen/position.h>

#define TG_MAX_EYE_SIZE 12 /* points; a larger space is territory, or the open board */

/* How well the chains around an eye hold together. */
typedef enum tg_eye_kind {
    TG_EYE_TRUE = 0,
    TG_EYE_UNFINISHED = 1, /* one opposing move would cut them */
    TG_EYE_FALSE = 2       /* they are cut, so it may have to be filled */
} tg_eye_kind;

/* A small space that a group encloses. It may hold opposing stones. */
typedef struct tg_eye {
    tg_eye_kind kind;
    int32_t size;
    tg_point points[TG_MAX_EYE_SIZE]; /* in rising order */
    int32_t least, most; /* the eyes that it makes, up to 2, if the opponent or the owner begins */
    tg_point vital; /* where they differ, the point that decides, as in a nakade; or TG_NO_POINT */
} tg_eye;

/* A chain, and those that its eyes join to it. */
typedef struct tg_group {
    tg_colour colour;
    bool is_unconditional; /* the chain cannot be captured even if its owner always passes */
    int32_t stone_count, liberty_count, eye_count;
    const tg_point *stones, *liberties; /* in rising order */
    const tg_eye *eyes;
} tg_group;

/* It is an error if there is no stone at the point. */
TG_API tg_status tg_group_at(tg_group **out, const tg_position *position, tg_point stone,
                             tg_error *err);
TG_API void tg_group_free(tg_group *group);

/* One side of a race. */
typedef struct tg_racer {
    int32_t outside, inside; /* liberties that are not shared: out of its eyes, and in them */
    int32_t eyes;            /* those that are not false */
    int32_t largest_eye;     /* in points */
} tg_racer;

typedef struct tg_race {
    tg_racer black, white;
    int32_t shared; /* liberties of both groups */
} tg_race;

/* Counts for the groups of two opposing stones, given in either order. */
TG_API tg_status tg_race_between(tg_race *out, const tg_position *position, tg_point stone,
                                 tg_point rival, tg_error *err);

/* "true", "unfinished" or "false". */
TG_API const char *tg_eye_kind_name(tg_eye_kind kind);

#endif
