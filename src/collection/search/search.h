/* The inside of a search by pattern.
 *
 *   pattern.c      making patterns
 *   images.c       a pattern turned, mirrored and recoloured, and which of its moves are the same
 *   search.c       ruling out most places, by two tests that never rule out a match
 *   follow.c       following one place through a game's events: this alone decides what matches
 *   tally.c        adding the matches up
 *   known_play.c   how far a game follows others */
#ifndef TG_COLLECTION_SEARCH_H
#define TG_COLLECTION_SEARCH_H

#include <tengen/pattern.h>

#include "base/error.h"
#include "base/memory.h"
#include "board/symmetry.h"
#include "collection/counter.h"
#include "collection/index/format.h"

#define TG_IMAGES (2 * TG_SYMMETRIES)

/* Where a pattern may lie along one direction of a board. */
typedef struct tg_span_rule {
    int32_t length;
    bool at_start, at_end; /* it touches that edge; otherwise it must not */
    int32_t start, side;   /* its only place, and the board's length, if it is fixed; else 0 */
} tg_span_rule;

/* A pattern's *core* is its stones and the edges that it touches, without the empty points and
 * wildcards round them. A core can be more symmetric than its pattern, as the 4-4 point is in a
 * corner of 7 by 8. Then several images lie over the same stones, which is only one match. */

/* A pattern as it may appear in a game. Its sites count from its own upper left. */
typedef struct tg_image {
    int symmetry;
    bool is_swapped;
    tg_span_rule across, down;
    int core;           /* images whose cores are alike have the same number, below TG_IMAGES */
    unsigned core_site; /* the upper left of that */
    uint8_t cells[TG_SITES];
    int32_t stone_count, empty_count;
    /* Its stones, each with TG_EVENT_WHITE if it is white, and after them its empty sites. */
    uint16_t sites[TG_MAX_SIDE * TG_MAX_SIDE];
} tg_image;

typedef struct tg_images {
    const tg_pattern *pattern;
    tg_pattern core;
    tg_cell extent;      /* of its rectangle */
    tg_colour usual;     /* who is taken to continue, where the colours can be swapped freely */
    int count;           /* no two are alike */
    int same_count;      /* the ways to turn and recolour the core that leave it as it is */
    int same[TG_IMAGES]; /* each a symmetry, plus TG_SYMMETRIES if it swaps the colours */
    tg_image images[TG_IMAGES];
} tg_images;

tg_status tg_pattern_check(const tg_pattern *pattern, tg_error *err);
void tg_images_make(tg_images *out, const tg_pattern *pattern, const tg_search_options *options);

/* The first and last place of a span on a side of this length. There is none if first > last. */
void tg_span_places(const tg_span_rule *rule, int32_t side, int32_t *first, int32_t *last);

/* A move in the pattern's rectangle. */
typedef struct tg_local_move {
    tg_cell cell;
    tg_colour colour;
    bool is_swapped; /* against the game's colours */
} tg_local_move;

/* The one that stands for all the moves that the core's symmetries make the same. */
tg_local_move tg_images_merge(const tg_images *all, tg_local_move move);

/* A move's point on the pattern's board; and those of all the same moves of that colour. */
tg_point tg_images_point(const tg_images *all, tg_cell cell);
int32_t tg_images_same_points(const tg_images *all, tg_cell cell, tg_point out[TG_SYMMETRIES]);

typedef struct tg_match {
    const tg_image *image;
    unsigned origin;    /* the site of the image's upper left */
    uint32_t stands;    /* the events up to the position in which it first does */
    tg_colour tenuki;   /* who made the next move, if that was elsewhere; in the game's colours */
    tg_colour next;     /* who made the continuation, likewise; or TG_EMPTY */
    unsigned next_site; /* in the image */
    uint32_t next_at;   /* its event, or UINT32_MAX */
} tg_match;

typedef struct tg_main_line {
    const tg_event *events;
    uint32_t count;
    uint32_t readable; /* with those of the later games */
} tg_main_line;

/* Whether the image ever stands at the match's origin. If so, fills in the rest. */
bool tg_follow_place(tg_match *match, const tg_main_line *line);

/* What a move in an image is in the pattern's terms. */
typedef struct tg_move_reading {
    int16_t continuation; /* its index + 1; -1 if it is by the wrong colour; 0 until it is known */
    bool is_swapped;
} tg_move_reading;

/* A search's answer while it grows. Start it with the first three fields. */
typedef struct tg_match_tally {
    const tg_index *index;
    const tg_images *images;
    tg_colour next; /* as in the options */
    tg_search_result result;
    tg_hit *hits;
    uint32_t hit_stands; /* of the latest hit */
    int32_t hit_capacity;
    tg_continuation *continuations;
    int32_t continuation_capacity;
    int16_t continuation_at[2][TG_SITES]; /* by colour - 1 and site: its index + 1, or 0 */
    tg_move_reading *readings; /* by image, point of its rectangle, and the game's colour */
    tg_counter years;
    tg_counter *players; /* for each continuation */
    int32_t players_capacity;
    bool failed;
} tg_match_tally;

/* The matches of one game come one after another. */
void tg_tally_add(tg_match_tally *tally, int32_t game, const tg_match *match);

/* Gives the answer, or NULL without memory. Release the tally in either case. */
tg_search_result *tg_tally_finish(tg_match_tally *tally);
void tg_tally_release(tg_match_tally *tally);

#endif
