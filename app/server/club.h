/* The club: every room that is in memory. One thread, the keeper, owns it, so it needs no locks.
 * The keeper works in rounds: it runs the tasks that have come in, commits what they wrote, and
 * only then answers and publishes. So nobody ever sees what is not on disk. */
#ifndef APP_SERVER_CLUB_H
#define APP_SERVER_CLUB_H

#include "server/call.h"
#include "server/lanes.h"
#include "server/store.h"
#include "server/streams.h"

enum {
    ROOM_BUCKETS = 1024
};

struct club {
    const server_options *options;
    const char *shared_url; /* by which others reach the server; NULL if they cannot */
    int port;
    store *store;
    streams *streams;
    queue inbox;
    lane thinking; /* moves and hints */
    lane playing;  /* the rest of what games need: their boards, records and dead stones */
    lane studying; /* reviews and proofs */
    lane chores;   /* short jobs for studies and lessons, which must not wait behind those */
    lane reading;  /* uploaded files */
    tg_stop *closing;
    uint64_t thoughts; /* the moves that the computer has been asked for */

    room *rooms[ROOM_BUCKETS];
    int room_count;
    struct load *loads;        /* of rooms on their way from the disk */
    task *parked;              /* calls that try again at the next tick */
    double *writes_paid_until; /* by a client's slot */
    tally *room_bytes, *copied_bytes;
    call *open_calls; /* all that it has begun on, and not answered */

    /* The club's time passes only while the server runs and can write, so that a player pays for
     * neither a crash nor a full disk. It is constant through a round. */
    tg_milliseconds now, origin;
    char trouble[200]; /* why the last commit failed, or "" */

    /* Of this round. */
    room *changed;
    task *answered;
    json_t *changed_studies; /* their states, by id */
    json_t *deleted_games;   /* the ids of those that were not in memory */
};

/* A room that is in memory already, or NULL. */
room *club_peek(club *c, const char *id);

/* Whether there is one, or was until it was deleted in this round. */
bool club_knows(club *c, const char *id);

/* Takes a new room in, on the account of its client. */
void club_add(club *c, room *r);
void club_drop(club *c, room *r);

/* Applies an event, at the present time unless it has one, and stores it. */
tg_status club_record(club *c, room *r, event e, tg_ruling *ruling, tg_error *err);

/* The same for an event that is known to be allowed. */
void club_note(club *c, room *r, event_kind kind, tg_colour colour);

/* Deletes a game that exists, in memory or not. */
void club_delete_game(club *c, const char *id);

/* Has the room's state published at the end of the round. */
void club_touch(club *c, room *r);

/* Sets the alarm for the moment when the time on show runs out. */
void club_set_alarm(club *c, room *r);

/* The same, after pausing or restarting the clocks as needed. It ends the game if the player's time
 * is gone. */
void club_check_clock(club *c, room *r);

/* Has the reply sent at the end of the round. */
void club_answer(club *c, call *asker);

/* Has a call run again from its start, when its client next has a turn. */
void club_retry(club *c, call *asker);

/* The same at the next tick, when all that have been parked are retried. */
void club_park(club *c, call *asker);
void club_retry_parked(club *c);

/* Hands a job to a lane for the sake of a call, or refuses the call. Says whether it did. */
bool club_defer(call *asker, lane *l, job *j);

/* Work in a lane that answers a call. Back on the keeper's thread, `finish` may store what came of
 * it, or retry the call, unless that has been refused or its client has gone. An errand may be the
 * first member of something larger, whose other members `release` lets go of. Those two may be
 * NULL. */
typedef struct errand {
    job job;
    call *asker;
    void (*answer)(struct errand *self);
    void (*finish)(struct errand *self, club *c);
    void (*release)(struct errand *self);
    size_t copied; /* about the bytes that it was given to work on */

    /* The lane's, for `answer`. */
    tg_engine *engine;
    const tg_engine_options *options;
} errand;

/* Takes over an errand that was allocated. */
void send_errand(lane *l, errand *e);

#endif
