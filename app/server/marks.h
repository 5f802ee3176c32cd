/* The marks of a game that is being counted: what the judge proposed, and who changed what. */
#ifndef APP_SERVER_MARKS_H
#define APP_SERVER_MARKS_H

#include "output/json_lines.h"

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

/* Stones as they are stored: their numbers, with spaces between. Free the text. */
char *marks_text(const tg_point *dead, int32_t count);

/* Reads such a text into room for every point, and returns how many stones it has. */
int32_t marks_read(tg_point *dead, int32_t size, const char *text);

/* Notes the dead stones as a player has them, or with TG_EMPTY as the judge proposes them. */
void marks_note(game_marks *m, int32_t size, const tg_point *dead, int32_t count, tg_colour by,
                int32_t version);
void marks_clear(game_marks *m);

bool marks_are_proposed(const game_marks *m);
char *marks_proposed_text(const game_marks *m);

/* The players' changes that still stand, each with `by`, `dead` and its `stones`. */
json_t *view_of_marks(const game_marks *m, const tg_graph *graph);

/* A group whose mark a player has changed to the computer's cost, although the judge is sure of it;
 * or NULL. */
const tg_judged_group *marks_disputed(const game_marks *m, const tg_verdict *verdict,
                                      tg_colour computer);

#endif
