/* Checking a question at the door, and making the moves that it begins with. */
#ifndef TG_LIFE_QUESTION_H
#define TG_LIFE_QUESTION_H

#include <tengen/life.h>

/* The position and the turn after a question's moves. */
typedef struct tg_opening {
    tg_position *position;
    tg_colour owner; /* of the stone asked about */
    tg_colour to_play;
    tg_point ko;
    tg_colour lost;           /* whose stone a move before the last has captured, or TG_EMPTY */
    tg_position *when_lost;   /* just after that move */
    int32_t enough_liberties; /* for the chain to escape, by those that it had before the moves */

    /* If the last move did that, a recapture may undo it, so the search begins a move earlier. */
    tg_point capture;    /* that move, or TG_NO_POINT */
    tg_position *before; /* the position before it, or else the same as the one above */
} tg_opening;

tg_status tg_check_setting(const tg_position *position, const tg_question *question, tg_error *err);
tg_status tg_check_question(const tg_position *position, const tg_question *question,
                            tg_error *err);

/* A few stones inside an eye win a race by being given up, if the eye is then too small. So such a
 * race is the life of the stone around them, which this returns; otherwise TG_NO_POINT. */
tg_point tg_host_of_race(const tg_position *position, const tg_question *question);

/* The question must have been checked. Release the opening even after a failure. */
tg_status tg_question_open(tg_opening *opening, const tg_position *position,
                           const tg_question *question, tg_error *err);
void tg_opening_release(tg_opening *opening);

/* Where a player who moves first may not retake a ko, or TG_NO_POINT. */
tg_point tg_opening_ban(const tg_opening *opening, tg_colour player);

#endif
