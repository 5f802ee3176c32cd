/* Searching a collection by position: where a pattern stood, and how play went on from it.
 * Only main lines on plain grids are searched. */
#ifndef TENGEN_PATTERN_H
#define TENGEN_PATTERN_H

#include <tengen/index.h>
#include <tengen/stop.h>

#define TG_WILDCARD 3 /* in a pattern, in place of a tg_colour */

/* A rectangle of a grid. It is found only where it touches the same edges of the board as here,
 * so a corner stays a corner, a side slides along the side, and the rest keeps off the edges. */
typedef struct tg_pattern {
    tg_cell board;       /* the grid's extent. Points in an answer are this grid's */
    tg_cell first, last; /* the rectangle's upper left and lower right */
    bool on_any_board;   /* or only on one of this size, either way round */
    uint8_t cells[TG_MAX_SIDE][TG_MAX_SIDE]; /* by the grid's row and column */
} tg_pattern;

/* The whole position, which must be on a plain grid. */
TG_API tg_status tg_pattern_of_position(tg_pattern *out, const tg_position *position,
                                        tg_error *err);

/* The position at a node, or with NULL at the end of the main line. For a record that was read
 * from a diagram, it is the part that this showed, with ? for a wildcard, and on any board unless
 * the heading gave a size. */
TG_API tg_status tg_pattern_of_record(tg_pattern *out, const tg_record *record, const tg_node *node,
                                      tg_error *err);

/* Narrows it to the rectangle between two of its points. */
TG_API tg_status tg_pattern_crop(tg_pattern *pattern, tg_point a, tg_point b, tg_error *err);

/* All zero gives the defaults. */
typedef struct tg_search_options {
    bool same_colours;       /* not also with Black and White swapped */
    bool same_orientation;   /* not also turned and mirrored */
    bool same_place;         /* it does not slide, and needs a board of its own size */
    tg_colour next;          /* only where this colour made the continuation */
    const tg_filter *filter; /* or NULL */
    const tg_record *except; /* copies of this game are left out; or NULL */
    const tg_stop *stop;     /* or NULL. A search that is stopped fails with TG_ERROR_STATE */
} tg_search_options;

/* A *match* is a place in a game where the pattern stands, at the first time that it does. Its
 * *continuation* is the next move inside the rectangle, unless a capture or a setup changes the
 * pattern first. If the stones are more symmetric than the rectangle, it can lie over the same ones
 * in several ways: that is one match, with the earliest continuation.
 * Points and colours below are the pattern's, whatever they were in the game. */

typedef struct tg_outcomes {
    int64_t count, wins, losses; /* the rest are draws, or have no result */
} tg_outcomes;

typedef struct tg_year_count {
    int32_t year;
    int64_t count;
} tg_year_count;

typedef struct tg_player_count {
    const char *name; /* the index's own; NULL where there are no more */
    int64_t count;
} tg_player_count;

#define TG_LISTED_PLAYERS 3

typedef struct tg_continuation {
    tg_colour colour;
    int32_t point_count;
    tg_point points[8];   /* those that the symmetries of its stones make the same move */
    tg_outcomes outcomes; /* of the matches, for the player who made it */
    int64_t after_tenuki; /* those in which there were moves elsewhere first */
    tg_player_count players[TG_LISTED_PLAYERS]; /* who made it most often */
    int32_t year_count;
    const tg_year_count *years; /* rising; games without a date are left out */
} tg_continuation;

/* A game's first match. */
typedef struct tg_hit {
    int32_t game;
    int32_t move;        /* after which the pattern stood; 0 for the start */
    tg_cell first, last; /* where, on the game's own board */
    bool is_swapped;     /* the game has the colours the other way round */
    tg_stone next;       /* the continuation; its colour is TG_EMPTY if there was none */
} tg_hit;

typedef struct tg_search_result {
    int32_t searched; /* the games that pass the filter, on boards that the pattern fits */
    int32_t hit_count;
    const tg_hit *hits; /* in the order of the index */
    tg_outcomes games;  /* of the hits, for Black */
    int32_t year_count;
    const tg_year_count *years; /* of the hits */
    int64_t matches;
    tg_outcomes tenuki[2]; /* by colour - 1: the very next move was that player's, and elsewhere */
    int32_t continuation_count;
    const tg_continuation *continuations; /* the most frequent first */
} tg_search_result;

/* The options may be NULL. The answer must not outlast the index. */
TG_API tg_status tg_index_search(tg_search_result **out, const tg_index *index,
                                 const tg_pattern *pattern, const tg_search_options *options,
                                 tg_error *err);
TG_API void tg_search_result_free(tg_search_result *result);

/* Finds how far a record's main line follows known play: *move is the last after which other games
 * of the index reached its whole position and went on with the same player to move, or -1 if there
 * is none. *out is the search for that position, or NULL. A game may come back to known play by
 * another order of moves, so the search ends only after a dozen unknown positions in a row.
 * Of the options, which may be NULL, it uses the filter and the stop. */
TG_API tg_status tg_index_known_play(tg_search_result **out, int32_t *move, const tg_index *index,
                                     const tg_record *record, const tg_search_options *options,
                                     tg_error *err);

#endif
