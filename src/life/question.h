/* Checking a question at the door, and making the moves that it begins with. */
#ifndef TG_LIFE_QUESTION_H
#define TG_LIFE_QUESTION_H

#include <tengen/life.h>

/* The position and the turn after a question's moves. */
typedef struct tg_outset {
    tg_position *position;
    tg_colour owner; /* of the stone asked about */
    tg_colour to_play;
    tg_point ko;
    tg_colour lost; /* whose stone a move before the last has captured, or TG_EMPTY */

    /* If the last move did that, a recapture may undo it, so the search begins a move earlier. */
    tg_point capture;    /* that move, or TG_NO_POINT */
    tg_position *before; /* the position before it, or else the same as the one above */
} tg_outset;

tg_status tg_check_setting(const tg_position *position, const tg_question *question, tg_error *err);

/* Release the outset even after a failure. */
tg_status tg_question_open(tg_outset *outset, const tg_position *position,
                           const tg_question *question, tg_error *err);
void tg_outset_release(tg_outset *outset);

#endif
