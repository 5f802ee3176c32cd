/* Life and death by brute force, for boards of up to nine points: every situation that can arise is
 * listed, and wins are traced back from the end. It shares no search with the solver. */
#ifndef TEST_ORACLE_H
#define TEST_ORACLE_H

#include <tengen/tengen.h>

enum {
    ORACLE_POINTS = 9
};

typedef struct oracle_question {
    const tg_position *position;
    tg_point target;
    tg_point rival;       /* a stone that the attacker must not lose, or TG_NO_POINT */
    int enough_liberties; /* with which the target has escaped, or 0 */
    bool needs_eyes;      /* the target wins only by unconditional life */
    int threats;          /* the target's lead in ko threats, from -3 to 3 */
    tg_colour to_play;
    tg_point first; /* a move that has to be made, or TG_NO_POINT */
} oracle_question;

bool target_survives(oracle_question terms);

#endif
