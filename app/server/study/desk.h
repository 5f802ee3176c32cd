/* A study is a record that the server keeps as SGF. A request about one takes a copy of the text to
 * a lane, and opens it there, so that the keeper spends no time on it. */
#ifndef APP_SERVER_STUDY_DESK_H
#define APP_SERVER_STUDY_DESK_H

#include "server/routes.h"

typedef struct desk desk;

struct desk {
    errand errand;
    void (*use)(desk *self); /* in the lane, unless the request has a fault */

    char id[ID_SIZE], token[TOKEN_SIZE];
    int32_t stamp;  /* the edits so far */
    char *warnings; /* of the file that it was read from, as JSON */
    char *text;
    bool is_yours;

    /* For `use`. Where the request names a node, the replay is of the line to it. */
    tg_record *record;
    tg_replay *replay;
    json_t *found; /* for the errand's `finish` */
};

desk *desk_new(visit *v, void (*use)(desk *));
void desk_free(desk *d);

/* With a study from the database; or NULL, and the call is refused. If the route takes a node, the
 * request must quote the stamp of the tree in which it has that number. */
desk *desk_with(visit *v, const char *id, void (*use)(desk *));

/* Has a lane use the study that the path names. */
void send_desk(visit *v, lane *l, void (*use)(desk *));

/* Writes the study, unless another edit has come first or the database is at its limit. */
void desk_store(errand *e, club *c);
void desk_delete(club *c, const desk *d);

/* Refuses the call if the database is too large to take more than games. */
bool has_storage(club *c, call *asker);

/* Gives the turn to a player, which resumes play that passes have stopped. */
bool give_turn(tg_game *game, tg_colour player, fields *f);

#endif
