/* The rulings on a record's game as JSON, for `tengen check` and the bindings. */
#ifndef SERVICE_ANSWERS_CHECKED_GAME_H
#define SERVICE_ANSWERS_CHECKED_GAME_H

#include "service/json/members.h"

typedef struct checked_game {
    const tg_record *record;
    const tg_replay *replay;
    bool is_komi_given; /* by the user */

    /* May be NULL. The rulings can be of any length, so this gets the chance to empty the text. */
    void (*after_ruling)(const void *context);
    const void *context;
} checked_game;

/* Writes the members, as service/json/members.h does. */
void json_write_checked_game(tg_buffer *out, const checked_game *game);

#endif
