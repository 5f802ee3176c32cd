/* Life and death by exhaustive search of a whole board of up to 32 points. It shares no code with
 * the solver or the checker, and knows no shape but unconditional life.
 *
 * It has no budget. The fight ends when the target or the rival is lost, so their stones never
 * change, and the work is bounded by three to the power of the number of other points. */
#ifndef TEST_ORACLE_H
#define TEST_ORACLE_H

#include <tengen/tengen.h>

/* A set of points, as bits. */
typedef uint32_t oracle_set;

typedef struct oracle_question {
    const tg_position *position;
    tg_point target;
    tg_point rival;       /* a stone that the attacker must not lose, or TG_NO_POINT */
    int enough_liberties; /* with which the target has escaped, or 0 */
    bool needs_eyes;      /* the target wins only by unconditional life */
    int threats;          /* the target's lead in ko threats, from -3 to 3 */
    tg_colour to_play;
    tg_point first;    /* a move that has to be made, or TG_NO_POINT. An illegal one loses */
    oracle_set banned; /* where to_play may not retake at once */
    oracle_set safe;   /* stones that cannot be captured */
} oracle_question;

bool target_survives(oracle_question terms);

/* Whether an answer's fate and move are true, if its assumed stones and these cannot be captured.
 * The stones that are asked about must be on the board. */
bool oracle_confirms(const tg_verification *shown, int answer, oracle_set safe);

#endif
