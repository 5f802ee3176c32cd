/* From searches, each of which has a winner, to fates: a ko is a fight whose winner changes with
 * the ko threats, and a seki is life that cannot be made unconditional. */
#ifndef TG_LIFE_READING_H
#define TG_LIFE_READING_H

#include <tengen/life.h>

#include "life/search/dfpn.h"

/* A question, put to one area. */
typedef struct tg_reader {
    tg_dfpn *dfpn;
    const tg_search_area *area;
    tg_topic topic;
    int owner;                          /* the side of the stone asked about */
    int enough_liberties;               /* for a chain to escape */
    const tg_pruning *pruning, *advice; /* as in tg_objective */
    tg_area_board *board;               /* to work in */

    /* Plays to choose from first, among those that win. */
    int preferred_count;
    uint8_t preferred[TG_MAX_SITES];
} tg_reader;

typedef enum tg_progress {
    TG_UNREAD,    /* the fate is a guess */
    TG_HALF_READ, /* it may yet turn out to be a ko or a seki */
    TG_READ
} tg_progress;

typedef struct tg_reading {
    tg_fate fate, without_threats;
    tg_progress progress;
    int move; /* TG_NO_SITE if none helps, or if the fate is plain without one */

    /* The search whose play shows the fate. */
    tg_objective objective;
    int threats, winner;
} tg_reading;

tg_reading tg_read(const tg_reader *reader, const tg_state *state);

/* Whether a move loses an objective, as far as the budget still allows that to be found. */
bool tg_is_known_to_fail(const tg_reader *reader, const tg_objective *objective,
                         const tg_state *state, int move);

/* Whether the mover is known still to win the reading's search after a move. */
bool tg_keeps_win(const tg_reader *reader, tg_state state, const tg_reading *reading, int move);

/* Makes the move a pass if none is needed; or a play, where one is called for. */
void tg_settle_move(const tg_reader *reader, const tg_state *state, tg_reading *reading);

/* Writes the legal plays, likeliest first, and returns how many there are. */
int tg_list_plays(const tg_reader *reader, const tg_objective *objective, const tg_state *state,
                  uint8_t plays[TG_MAX_SITES]);

/* The state after a legal move. */
tg_state tg_follow(const tg_reader *reader, const tg_objective *objective, const tg_state *state,
                   int move);

#endif
