/* A study is a record that the server keeps as SGF. A request about one takes a copy of the text to
 * a lane, and opens it there, so that the keeper spends no time on it. */
#ifndef APP_SERVER_STUDY_DESK_H
#define APP_SERVER_STUDY_DESK_H

#include "server/routes.h"
#include "server/study/node_keys.h"
#include "server/study/study_store.h"

typedef struct desk desk;

struct desk {
    errand errand;
    void (*use)(desk *self); /* in the lane, unless the request has a fault */
    stored_study study;
    bool is_yours;
    int32_t repeats; /* the key that this very edit has led to already, or -1 */
    undo_step step;  /* that an edit needs, and then the one that it leaves */
    bool is_new_step;

    /* For `use`. Where the request names a node, the replay is of the line to it. */
    tg_record *record;
    node_keys keys;
    tg_replay *replay;
    json_t *found; /* for the errand's `finish` */
};

desk *desk_new(visit *v, void (*use)(desk *));
void desk_free(desk *d);

/* With a study from the database; or NULL, and the call is refused. If the route takes a node, the
 * request must give its key, or quote the stamp of the tree in which it has that number. */
desk *desk_with(visit *v, const char *id, void (*use)(desk *));

/* Has a lane use the study that the path names. */
void send_desk(visit *v, lane *l, void (*use)(desk *));

/* Reads the record and its keys from the study's text. Returns false after a fault. */
bool desk_parse(desk *d);

/* Makes the text from the record, and the record again from the text: what is shown is then just
 * what will be read back. Returns false after a fault. */
bool desk_write(desk *d);

/* Replies with the study, added to an object whose reference is taken. */
void reply_with_study(desk *d, unsigned status, json_t *object, bool has_layout);

void refuse_as_no_study(call *asker);

/* Gives the turn to a player, which resumes play that passes have stopped. */
bool give_turn(tg_game *game, tg_colour player, fields *f);

#endif
