/* A room: one game on the server, with its seats. Its state is the sum of its events, and the
 * same code applies an event when it happens and when the game is read back from the database. */
#ifndef APP_SERVER_ROOM_H
#define APP_SERVER_ROOM_H

#include "server/server.h"
#include "server/terms.h"
#include "server/tokens.h"

typedef enum event_kind {
    EVENT_SEAT,  /* a seat or a name changed */
    EVENT_START, /* the turn's time starts: both seats are taken, or the computer begins to think */
    EVENT_PLAY,
    EVENT_RESIGN,
    EVENT_FLAG, /* the time ran out */
    EVENT_ASK_UNDO,
    EVENT_GRANT_UNDO,
    EVENT_DECLINE_UNDO,
    EVENT_MARKS, /* the detail numbers every dead stone */
    EVENT_ACCEPT,
    EVENT_RESUME,
    EVENT_HINT,
    EVENT_OFFER_REMATCH,
    EVENT_REMATCH, /* the detail is the new game's id */
    EVENT_KIND_COUNT
} event_kind;

/* What the database calls each kind. */
extern const char *const EVENT_WORDS[EVENT_KIND_COUNT];

typedef struct event {
    event_kind kind;
    tg_colour colour;
    tg_point point;
    tg_milliseconds time; /* the club's, which stands still while the server does */
    const char *detail;   /* or NULL */
} event;

typedef struct seat {
    char name[4 * LONGEST_NAME + 1];
    char token[TOKEN_SIZE];      /* "" while the seat is open, and for the computer */
    char invitation[TOKEN_SIZE]; /* which takes an open seat */
    char claim[TOKEN_SIZE];      /* the taker's own word, by which a repeated request is known */
    bool is_computer;
} seat;

typedef struct thought thought;

typedef struct room {
    int64_t number; /* its row */
    char id[ID_SIZE];
    int64_t created; /* seconds since 1970 */
    terms terms;
    seat seats[2];
    tg_table *table;

    int32_t version; /* the events so far */
    int32_t stamp;   /* the version at which the board or the marks last changed */
    event latest;    /* its kind and colour */
    bool has_begun, has_marks;
    char *verdict; /* as JSON, from when it gave the marks until play goes on; or NULL */
    int32_t hints[2];
    tg_colour rematch_offerer;
    char rematch[ID_SIZE];

    /* For the club. */
    struct room *next, *next_changed;
    bool has_changed, is_deleted, has_hint_coming;
    tg_milliseconds used, alarm;
    thought *thought; /* the computer's move or the dead stones, being worked out */
} room;

static inline seat *seat_of(room *r, tg_colour colour)
{
    return &r->seats[colour == TG_WHITE];
}

static inline const tg_game *game_of(const room *r)
{
    return tg_table_game(r->table);
}

/* Sets up the table of a room that has its terms, seats and date. */
tg_status room_set_table(room *r, tg_error *err);
void room_free(room *r);

/* An event that is not allowed changes nothing. For a play the ruling, if wanted, tells why. */
tg_status room_apply(room *r, const event *e, tg_ruling *ruling, tg_error *err);

/* Gives the table the names on the seats. */
void room_name_players(room *r);

/* The detail of an EVENT_MARKS: for some stones, or for those that are marked now. Free it. */
char *marks_text(const tg_point *dead, int32_t count);
char *room_marks(const room *r);

/* Whether a player's time is passing. */
bool room_is_timing(const room *r, tg_colour player);
bool room_awaits_computer(const room *r);

#endif
