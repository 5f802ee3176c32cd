/* The count of a game, for given dead stones: whose each point is, and items that add up. */
#ifndef TENGEN_COUNT_H
#define TENGEN_COUNT_H

#include <tengen/game.h>

typedef enum tg_item {
    TG_ITEM_TERRITORY = 0,    /* the points under dead stones included */
    TG_ITEM_STONES = 1,       /* alive on the board */
    TG_ITEM_PRISONERS = 2,    /* taken in play */
    TG_ITEM_DEAD_STONES = 3,  /* the opponent's, taken off at the end */
    TG_ITEM_PASS_STONES = 4,  /* handed over by the opponent */
    TG_ITEM_GROUP_TAX = 5,    /* negative: the eyes that stone counting cannot fill */
    TG_ITEM_BONUS = 6,        /* for the first pass, the button, or the corners and the centre */
    TG_ITEM_COMPENSATION = 7, /* for handicap stones */
    TG_ITEM_KOMI = 8
} tg_item;

#define TG_ITEM_COUNT 9

/* One player's side of the count. An item that the rules do not count is 0 and not used. */
typedef struct tg_tally {
    tg_score items[TG_ITEM_COUNT];
    bool used[TG_ITEM_COUNT];
    tg_score total;
} tg_tally;

/* Why a point that one colour surrounds is not its territory. */
typedef enum tg_withheld {
    TG_WITHHELD_NOT = 0,
    TG_WITHHELD_SEKI = 1,      /* an eye in seki */
    TG_WITHHELD_MUST_FILL = 2, /* a false eye that its owner would have to fill */
    TG_WITHHELD_ONE_EYE = 3    /* the group is in no seki, but lacks two eyes */
} tg_withheld;

typedef struct tg_counted_point {
    tg_colour territory; /* TG_EMPTY for dame (a neutral point), a withheld eye or a live stone */
    tg_withheld withheld;
    bool dead; /* a stone that comes off */
    bool seki; /* a stone that lives in seki */
} tg_counted_point;

typedef struct tg_count {
    tg_result result;
    tg_tally black, white;
    const tg_counted_point *points; /* one for each point of the board */
} tg_count;

/* Counts the game as it stands. Naming a stone as dead marks its whole chain; naming a point
 * without a stone is an error. */
TG_API tg_status tg_game_count(tg_count **out, const tg_game *game, const tg_point *dead,
                               int32_t dead_count, tg_error *err);
TG_API void tg_count_free(tg_count *count);

/* Writes the count's dead stones, and returns how many. out needs room for every point. */
TG_API int32_t tg_count_dead_stones(const tg_count *count, const tg_graph *graph, tg_point *out);

/* "territory", "stones", "prisoners", "dead stones" and so on. */
TG_API const char *tg_item_name(tg_item item);

#endif
