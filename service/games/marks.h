/* The marks of a game that is being counted: what the judge proposed, and who changed what. Stones
 * are stored as text: their numbers, with spaces between. */
#ifndef SERVICE_GAMES_MARKS_H
#define SERVICE_GAMES_MARKS_H

#include "service/json/values.h"

typedef struct point_mark {
    bool is_dead, is_proposed;
    tg_colour changer;  /* who last changed it, if anyone */
    int32_t changed_at; /* the game's version then */
} point_mark;

/* All zero is for none. */
typedef struct game_marks {
    int32_t size;
    point_mark *points;
} game_marks;

/* Each returns such a text as a JSON string. */
json_t *stones_text(const tg_point *stones, int32_t count);
json_t *dead_stones_text(const tg_table *table);
json_t *proposed_stones_text(const game_marks *m);

/* Takes the next stone from such a text, and says whether there was one. */
bool next_stone(const char **text, tg_point *stone);

/* Notes the dead stones as a player has them, or with TG_EMPTY as the judge proposes them. */
void marks_set(game_marks *m, int32_t size, const tg_point *dead, int32_t count, tg_colour by,
               int32_t version);
void marks_clear(game_marks *m);
bool marks_are_proposed(const game_marks *m);

/* The players' changes that still stand, each with `by`, `dead`, `stamp` and its `stones`. */
json_t *json_marks(const game_marks *m, const tg_graph *graph);

#endif
