/* An engine at the other end of two pipes, spoken to in GTP whose replies are all checked.
 * For workers only: when standard input closes the match is over, and a wait ends the process. */
#ifndef APP_MATCH_PLAYER_H
#define APP_MATCH_PLAYER_H

#include "base/allocation.h"
#include "match/plan.h"
#include "platform/process.h"

typedef enum fault {
    FAULT_NONE = 0,
    FAULT_CRASH,
    FAULT_HANG,
    FAULT_TIME,
    FAULT_STRAY_OUTPUT,
    FAULT_ILLEGAL_MOVE,
    FAULT_REFUSAL
} fault;

/* The most exact command by which an engine took the time control. */
typedef enum time_dialect {
    TIME_NOT_SENT = 0,
    TIME_PLAIN,
    TIME_KGS,
    TIME_KATA
} time_dialect;

typedef struct player {
    const entrant *entrant; /* NULL while there is no engine */
    process process;
    tg_milliseconds timeout; /* for the next reply */
    char *commands;          /* those it lists, each between line feeds */
    char *title;             /* its own name and version */
    time_dialect dialect;
    bool knows_rules;
    bool needs_cleanup; /* it has not been told that dead stones will count as alive */

    char command[64]; /* how the latest one began */
    bytes received;
    const char *reply; /* to that command, without its sign; valid until the next */

    fault fault; /* the first; after one, nothing more is sent */
    char detail[TG_MESSAGE_SIZE];
} player;

/* Starts the engine in an empty player and asks what it can do. Look at its fault afterwards. */
void player_start(player *p, const entrant *who, tg_milliseconds timeout);

/* Asks the engine to quit if it has no fault, ends it either way, and empties the player. */
void player_stop(player *p);

bool player_lists(const player *p, const char *name);

/* Sends a command and returns whether it succeeded. For player_require() a refusal is a fault. */
bool player_ask(player *p, const char *format, ...) TG_PRINTF(2, 3);
bool player_require(player *p, const char *format, ...) TG_PRINTF(2, 3);

/* Records a fault, unless there is one already. Returns false. */
bool player_fail(player *p, fault kind, const char *format, ...) TG_PRINTF(3, 4);

/* "crash", "hang", "time", "stray-output", "illegal-move" or "refusal". */
const char *fault_name(fault kind);

/* "B" or "W". */
const char *colour_letter(tg_colour colour);

#endif
