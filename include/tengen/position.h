/* A position: the colour of every point, and the chains and regions that follow from it.
 * It knows how stones are captured, and nothing of turns, ko or history: see game.h for those.
 * Only tg_position_new() and tg_position_survey() allocate. Points must be on the board. */
#ifndef TENGEN_POSITION_H
#define TENGEN_POSITION_H

#include <tengen/graph.h>

typedef struct tg_position tg_position;

/* The stones that a play removed. They are the opponent's or the mover's own, never both. */
typedef struct tg_removal {
    tg_colour colour; /* TG_EMPTY if there were none */
    int32_t count;
    const tg_point *points; /* chain after chain; valid until the position next changes */
} tg_removal;

/* A chain of stones, or a region of empty points. */
typedef struct tg_block {
    tg_colour colour;        /* TG_EMPTY for a region */
    tg_colour surrounded_by; /* for a region that borders on one colour only, that colour */
    int32_t size, liberty_count;
    const tg_point *points, *liberties; /* in rising order; a region has no liberties */
} tg_block;

/* Every chain and region of a position, ordered by their lowest points. */
typedef struct tg_survey {
    int32_t block_count;
    const tg_block *blocks;
    const int32_t *block_of; /* for each point, its index in blocks */
} tg_survey;

/* An empty board. */
TG_API tg_status tg_position_new(tg_position **out, const tg_graph *graph, tg_error *err);
TG_API void tg_position_free(tg_position *position);

/* Makes one position the same as another on the same graph. */
TG_API void tg_position_copy(tg_position *to, const tg_position *from);

TG_API const tg_graph *tg_position_graph(const tg_position *position);
TG_API tg_colour tg_position_colour(const tg_position *position, tg_point point);

/* How many points have this colour. */
TG_API int32_t tg_position_colour_count(const tg_position *position, tg_colour colour);

/* Equal positions have equal hashes, on every machine; different ones almost never do. */
TG_API uint64_t tg_position_hash(const tg_position *position);

/* Whether every chain has a liberty. */
TG_API bool tg_position_is_legal(const tg_position *position);

/* Colours a point and removes nothing, so chains may be left without liberties. */
TG_API void tg_position_set(tg_position *position, tg_point point, tg_colour colour);

/* Colours a point, whatever was there, and removes the opposing chains next to it that have no
 * liberty; then the stone's own chain, if that has none. */
TG_API tg_removal tg_position_play(tg_position *position, tg_point point, tg_colour colour);

/* Removes every chain of one colour that has no liberty. */
TG_API tg_removal tg_position_remove_surrounded(tg_position *position, tg_colour colour);

/* The stones, or the liberties, of the chain at a point: returns how many there are, 0 for an
 * empty point, and writes them to out unless that is NULL. */
TG_API int32_t tg_position_chain(const tg_position *position, tg_point point, tg_point *out);
TG_API int32_t tg_position_liberties(const tg_position *position, tg_point point, tg_point *out);

/* Lists all the chains and regions. */
TG_API tg_status tg_position_survey(tg_survey **out, const tg_position *position, tg_error *err);
TG_API void tg_survey_free(tg_survey *survey);

#endif
