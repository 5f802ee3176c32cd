/* A room: one game on the server, with its seats. Its state is the sum of its events, and the
 * same code applies an event when it happens and when the game is read back from the database. */
#ifndef APP_SERVER_ROOM_H
#define APP_SERVER_ROOM_H

#include "server/client.h"
#include "server/marks.h"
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
    EVENT_PAUSE,   /* the clocks stand still */
    EVENT_UNPAUSE,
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
    bool skips_table;     /* which has these marks already, or will get others in their place */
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

    int32_t version;      /* the events so far */
    int32_t stamp;        /* the version at which the board or the marks last changed */
    int32_t moved_at;     /* and the board alone */
    int32_t seat_version; /* and who has a seat */
    event latest;         /* without its detail */
    bool has_begun, has_marks;
    game_marks marks;
    int32_t plays, changes[2]; /* towards MOST_MOVES, and each seat's towards MOST_CHANGES */
    int32_t hints[2], hinted_at;
    tg_milliseconds paused_at, time_paused; /* the first is 0 while the clocks may run */

    /* Once the judge has looked at the stopped game, and until play goes on; or NULL. */
    tg_verdict *verdict;
    char *verdict_text;

    tg_colour rematch_offerer;
    char rematch[ID_SIZE];

    /* For the club. */
    struct room *next, *next_changed;
    bool has_changed, is_deleted, has_hint_coming;
    bool is_surplus;    /* its loader had its share of the memory already */
    bool lacks_storage; /* and so its latest move was refused */
    client_id client;   /* who last acted, and whose turn in a lane the computer's work takes */
    client_id loader;   /* whose share of the memory it counts towards */
    int64_t charged;    /* to that share, in bytes */
    tg_milliseconds used, alarm;
    double paid_until[2]; /* each seat's requests past the share of its address */
    double changes_paid_until[2];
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

/* About the bytes that it takes. */
size_t room_size(const room *r);

/* An event that is not allowed changes nothing. For a play the ruling, if wanted, tells why. */
tg_status room_apply(room *r, const event *e, tg_ruling *ruling, tg_error *err);

/* Gives the table the names on the seats. */
void room_name_players(room *r);

/* The detail of an EVENT_MARKS for the stones that the table has as dead. Free it. */
char *room_marks(const room *r);

/* Takes over a verdict and its JSON. */
void room_keep_verdict(room *r, tg_verdict *verdict, char *text);

/* The time on the table's clock at a time of the club's. It stands still in a pause. */
tg_milliseconds room_time(const room *r, tg_milliseconds time);

/* Whether a player could lose on time without being able to move. */
bool room_needs_pause(const room *r);

/* Whether a player's time is passing, or would be but for a pause. */
bool room_is_timing(const room *r, tg_colour player);
bool room_awaits_computer(const room *r);

#endif
